/** Finds the place in a level's walk at which a technique comes first, so that a game can show it. */
import type { Step } from '../../kit/analysis.ts';
import { sameCell } from '../../kit/cell.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';

export interface Lesson extends Pick<Step, 'text' | 'cells' | 'because' | 'move'> {
  technique: string;
  /** The moves that lead up to it. */
  before: unknown[];
}

export function lessonsOf(kind: PuzzleKind, level: Level, techniques: readonly string[]): Lesson[] {
  const analysis = kind.analyse(level, { skipCount: true });
  const { walk } = analysis;
  const uses = kind.design.usesOf(analysis, level).filter(({ name }) => techniques.includes(name));
  return uses.flatMap(({ name, cells: place }) => {
    const index = [
      walk.findIndex((step) => step.name === name),
      walk.findIndex((step) => step.cells === place),
      walk.findIndex((step) => step.cells.some((cell) => place.some((it) => sameCell(it, cell)))),
    ].find((at) => at >= 0);
    if (index === undefined) return [];
    const { text, cells, because, move } = walk[index];
    return {
      technique: name,
      text,
      cells,
      because,
      move,
      before: walk.slice(0, index).map((step) => step.move),
    };
  });
}
