import { tree, unknown, type Board } from '../../src/kinds/tents/board.ts';

/**
 * The rules in DIMACS form, stated plainly: a variable for each cell beside a tree and for each
 * pairing, and a sequential counter for each clue. The solution `excluded` is ruled out.
 */
export function cnfOf(board: Board, excluded?: readonly number[]): string {
  const clauses: number[][] = [];
  let variables = 0;
  const spots = board.cells.filter(
    (cell) => board.marks[cell] === unknown && board.hasNear(cell, board.beside, tree),
  );
  const tentAt = new Int32Array(board.marks.length);
  for (const spot of spots) tentAt[spot] = ++variables;
  const isSpot = (cell: number): boolean => tentAt[cell] > 0;

  const atMostOne = (literals: number[]): void =>
    literals.forEach((a, at) => literals.slice(0, at).forEach((b) => clauses.push([-a, -b])));
  const pairingsAt = Array.from(board.marks, (): number[] => []);
  for (const cell of board.trees) {
    for (const spot of board.near(cell, board.beside, isSpot)) {
      pairingsAt[cell].push(++variables);
      pairingsAt[spot].push(variables);
      clauses.push([-variables, tentAt[spot]]);
    }
    clauses.push(pairingsAt[cell]);
    atMostOne(pairingsAt[cell]);
  }
  for (const spot of spots) {
    clauses.push([-tentAt[spot], ...pairingsAt[spot]]);
    atMostOne(pairingsAt[spot]);
    for (const other of board.near(spot, board.touching, isSpot)) {
      if (other > spot) clauses.push([-tentAt[spot], -tentAt[other]]);
    }
  }

  const always = ++variables;
  clauses.push([always]);
  for (const { clue, cells } of board.lines) {
    if (clue === null) continue;
    // `reached[n]` holds when the cells so far have at least n tents.
    let reached = [always, ...Array<number>(clue + 1).fill(-always)];
    for (const cell of cells.filter(isSpot)) {
      const before = reached;
      reached = before.map((same, count) => {
        if (count === 0) return always;
        const [now, fewer, here] = [++variables, before[count - 1], tentAt[cell]];
        clauses.push([-same, now], [-fewer, -here, now], [-now, same, here], [-now, fewer]);
        return now;
      });
    }
    clauses.push([reached[clue]], [-reached[clue + 1]]);
  }

  if (excluded) clauses.push(excluded.map((cell) => -tentAt[cell]));
  const lines = clauses.map((clause) => `${clause.join(' ')} 0\n`);
  return `p cnf ${variables} ${clauses.length}\n${lines.join('')}`;
}
