import { tree, unknown, type Board } from '../../src/kinds/tents/board.ts';
import { Formula } from '../formula.ts';

/**
 * The rules in DIMACS form, stated plainly: a variable for each cell beside a tree and for each
 * pairing, and a sequential counter for each clue. The solution `excluded` is ruled out.
 */
export function cnfOf(board: Board, excluded?: readonly number[]): string {
  const formula = new Formula();
  const spots = board.cells.filter(
    (cell) => board.marks[cell] === unknown && board.hasNear(cell, board.beside, tree),
  );
  const tentAt = new Int32Array(board.marks.length);
  for (const spot of spots) tentAt[spot] = formula.variable();
  const isSpot = (cell: number): boolean => tentAt[cell] > 0;

  const pairingsAt = Array.from(board.marks, (): number[] => []);
  for (const cell of board.trees) {
    for (const spot of board.near(cell, board.beside, isSpot)) {
      const pairing = formula.variable();
      pairingsAt[cell].push(pairing);
      pairingsAt[spot].push(pairing);
      formula.require([-pairing, tentAt[spot]]);
    }
    formula.require(pairingsAt[cell]);
    formula.atMostOne(pairingsAt[cell]);
  }
  for (const spot of spots) {
    formula.require([-tentAt[spot], ...pairingsAt[spot]]);
    formula.atMostOne(pairingsAt[spot]);
    for (const other of board.near(spot, board.touching, isSpot)) {
      if (other > spot) formula.require([-tentAt[spot], -tentAt[other]]);
    }
  }

  for (const { clue, cells } of board.lines) {
    const tents = cells.filter(isSpot).map((cell) => tentAt[cell]);
    if (clue !== null) formula.exactly(clue, tents);
  }

  if (excluded) formula.require(excluded.map((cell) => -tentAt[cell]));
  return formula.dimacs();
}
