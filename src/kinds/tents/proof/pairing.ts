import type { Cell } from '../../../kit/cell.ts';
import type { ProofBoard } from './proof-board.ts';

/** Whether each of `seekers` can be given one of its options to itself. */
function canServeAll(
  board: ProofBoard,
  seekers: readonly Cell[],
  optionsOf: (seeker: Cell) => Cell[],
): boolean {
  const options = seekers.map((seeker) => optionsOf(seeker).map((cell) => board.keyOf(cell)));
  const holders = new Map<number, number>();
  const serve = (seeker: number, tried: Set<number>): boolean => {
    const found =
      options[seeker].find((option) => !holders.has(option)) ??
      options[seeker].find(
        (option) => !tried.has(option) && serve(holders.get(option) ?? seeker, tried.add(option)),
      );
    if (found !== undefined) holders.set(found, seeker);
    return found !== undefined;
  };
  return seekers.every((_, seeker) => serve(seeker, new Set()));
}

/**
 * Whether each free tree among `cells` can have its own spot while each free tent has its own tree.
 * If each side can be served by itself, both can be at once (the Mendelsohn-Dulmage theorem).
 */
export function hasPairing(board: ProofBoard, cells: readonly Cell[] = board.cells): boolean {
  const trees = cells.filter((cell) => board.isFree(cell, 'R'));
  const tents = cells.filter((cell) => board.isFree(cell, 'T'));
  return (
    canServeAll(board, tents, (tent) => board.freeBeside(tent, 'R')) &&
    canServeAll(board, trees, (tree) => board.spotsOf(tree))
  );
}

/** The trees and spots whose pairing a mark on `spot` could affect. */
export function groveOf(board: ProofBoard, spot: Cell): Cell[] {
  const grove = new Map([[board.keyOf(spot), spot]]);
  for (const cell of grove.values()) {
    const next = board.at(cell) === 'R' ? board.spotsOf(cell) : board.freeBeside(cell, 'R');
    for (const other of next) grove.set(board.keyOf(other), other);
  }
  return [...grove.values()];
}
