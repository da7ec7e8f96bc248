/** Solves small grid levels by trying every value in every cell. A constraint is asked only once all its cells are filled. */
import { seededRandom } from '../kit/random.ts';
import { boardOf, constraintsOf, open, startOf, type GridLevel } from '../kit/rules/board.ts';
import { faultIn, optionsOf } from '../kit/rules/check.ts';
import { editsAt } from '../kit/rules/edits.ts';
import type { GridKind } from '../kit/rules/grid-kind.ts';

const [mostBoards, mostSolutions] = [2_000_000, 2000];

/** Gives nothing for a level that is too large. */
export function everySolutionOf(
  { definition }: GridKind,
  level: GridLevel,
): string[][] | undefined {
  const board = boardOf(definition, level);
  const start = startOf(definition, board);
  const options = optionsOf(definition, start);
  const cells = board.rows.flat();
  const due = cells.map(() => [] as ReturnType<typeof constraintsOf>);
  for (const stated of constraintsOf(definition, board)) {
    due[
      Math.max(0, ...stated.constraint.cells.map(([row, column]) => row * board.width + column))
    ].push(stated);
  }
  const found: string[][] = [];
  let tried = 0;
  function fill(index: number): void {
    if (index === cells.length) return void found.push(options.map((row) => row.join('')));
    const [row, column] = cells[index];
    for (const { letter } of definition.values) {
      if (++tried > mostBoards || found.length > mostSolutions) return;
      options[row][column] = letter;
      const isAllowed = start[row][column] === open || start[row][column] === letter;
      if (isAllowed && !due[index].some(({ constraint }) => faultIn(constraint, options)))
        fill(index + 1);
    }
  }
  fill(0);
  return tried > mostBoards || found.length > mostSolutions ? undefined : found;
}

/** The example, and levels a few random edits from it, with one solution, several or none. */
export function levelsNear(kind: GridKind, first: GridLevel, count: number): GridLevel[] {
  const random = seededRandom('brute force', kind.name);
  const cells = boardOf(kind.definition, first).rows.flat();
  const levels = [first];
  for (let tries = 0; levels.length < count && tries < 20 * count; tries++) {
    const level = random.pick(levels);
    const edits = editsAt(
      kind.definition,
      level,
      random.pick(cells),
      kind.listSolutions(level, 1, {}).at(0),
    );
    const { rowClues } = level;
    if (rowClues && random.below(3) === 0)
      levels.push({
        ...level,
        rowClues: rowClues.with(random.below(rowClues.length), random.pick([null, ...rowClues])),
        editor: undefined,
      });
    else if (edits.length > 0) levels.push(random.pick(edits).level);
  }
  return levels;
}
