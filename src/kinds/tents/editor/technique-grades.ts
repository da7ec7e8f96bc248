import { tiers } from '../../../kit/analysis.ts';
import type { Cell } from '../../../kit/cell.ts';
import { techniqueById, techniques } from '../techniques.ts';
import type { TentsStep } from '../types.ts';

/** Grades borrow the tiers' colours. */
export const gradeNames = tiers;

const { runCapacity, treeCorner, matching, shortTrial } = techniques;
const firstOfGrade = [runCapacity, treeCorner, matching, shortTrial];

export interface Grades {
  /** By grade, the cells that it settles. */
  cells: Cell[][];
  names: Set<string>[];
}

/**
 * A cell's grade is that of the hardest technique needed to settle it. The walk always takes the
 * easiest step there is, so that is the hardest one used up to the cell's own step.
 */
export function gradesOf(walk: readonly TentsStep[]): Grades {
  const grades: Grades = {
    cells: gradeNames.map(() => []),
    names: gradeNames.map(() => new Set()),
  };
  let hardest = 0;
  for (const { rule, name, move } of walk) {
    const effort = techniqueById.get(rule)?.effort ?? Infinity;
    const grade = firstOfGrade.filter((first) => effort >= first.effort).length;
    hardest = Math.max(hardest, grade);
    if (grade === hardest) grades.names[grade].add(name);
    for (const { cell } of move.marks) grades.cells[hardest].push(cell);
  }
  return grades;
}
