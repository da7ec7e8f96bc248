import { describeCell } from '../../../kit/cell.ts';
import { lockGuardOf, locksOf } from '../../../kit/design/locks.ts';
import { Board, describeLines, grass, tent, tree, unknown, type Line } from '../board.ts';
import { patchOf, type Edit } from '../edit.ts';
import { findShortages } from '../findings/shortage.ts';
import type { TentsLevel } from '../level.ts';
import { lockedValuesOf } from '../locks.ts';

/** A level, and the tent cells of the solution that it is meant to have. */
export interface SolvedLevel {
  level: TentsLevel;
  board: Board;
  tents: readonly number[];
}

/** A small edit after which the intended solution, or the edit's own, still holds. */
export interface Change extends Edit {
  /** As an order, such as "Hide the clue of row 2". */
  label: string;
  /** As a report, such as "Hid a clue". */
  done: string;
  cells: number[];
}

export function changed({ level, board, tents }: SolvedLevel, edit: Edit): SolvedLevel {
  const next = { ...level, ...patchOf(level, board, { tents, ...edit }) };
  return { level: next, board: new Board(next), tents: edit.tents ?? tents };
}

/** Those of the changes that leave every locked part as it is. */
export function* unlocked(solved: SolvedLevel, changes: Iterable<Change>): Generator<Change> {
  const keepsLocks = lockGuardOf(lockedValuesOf, solved.level);
  const isLocked = locksOf(solved.level).length > 0;
  for (const change of changes) {
    if (!isLocked || keepsLocks(changed(solved, change).level)) yield change;
  }
}

export const placeName = (board: Board, cell: number): string => describeCell(board.placeOf(cell));

export function showClue(line: Line): Change {
  const label = `Show the clue of ${describeLines([line])}`;
  return { label, done: 'Showed a clue', cells: [], show: [line] };
}

export function hideClue(line: Line): Change {
  const label = `Hide the clue of ${describeLines([line])}`;
  return { label, done: 'Hid a clue', cells: [], hide: [line] };
}

export function giveCell({ board, tents }: SolvedLevel, cell: number): Change {
  const [what, mark] = tents.includes(cell) ? ['a tent', tent] : ['grass', grass];
  const label = `Give ${what} at ${placeName(board, cell)}`;
  return { label, done: `Gave ${what}`, cells: [cell], marks: [[cell, mark]] };
}

export function clearCell(board: Board, cell: number): Change {
  const what = ['', 'tree', 'given tent', 'given grass cell'][board.marks[cell]];
  const label = `Remove the ${what} at ${placeName(board, cell)}`;
  return { label, done: `Removed a ${what}`, cells: [cell], marks: [[cell, unknown]] };
}

export function moveTree(board: Board, from: number, to: number): Change {
  return {
    label: `Move the tree at ${placeName(board, from)} to ${placeName(board, to)}`,
    done: 'Moved a tree',
    cells: [from, to],
    marks: [
      [from, unknown],
      [to, tree],
    ],
  };
}

/** Each of `trees` taken to another side of its tent. No tent moves, so no clue changes. */
export function* treeMoves(solved: SolvedLevel, trees: readonly number[]): Generator<Change> {
  const { board, tents } = solved;
  for (const from of trees) {
    for (const to of placesAround(solved, from, (cell) => tents.includes(cell))) {
      if (arePaired(board, swapped(board.trees, from, to), tents)) yield moveTree(board, from, to);
    }
  }
}

/** Each of `tents` that is not given, taken to another side of its tree. The clues follow. */
export function* tentMoves(solved: SolvedLevel, tents: readonly number[]): Generator<Change> {
  const { board } = solved;
  for (const from of tents.filter((cell) => board.marks[cell] === unknown)) {
    for (const to of placesAround(solved, from, (cell) => board.marks[cell] === tree)) {
      const moved = swapped(solved.tents, from, to);
      const touches = board.touching.some((offset) => moved.includes(to + offset));
      if (touches || !arePaired(board, board.trees, moved)) continue;
      const label = `Move the tent at ${placeName(board, from)} to ${placeName(board, to)}`;
      yield { label, done: 'Moved a tent', cells: [from, to], tents: moved };
    }
  }
}

/** The empty cells beside the partners that `from` could have. */
function placesAround(
  { board, tents }: SolvedLevel,
  from: number,
  isPartner: (cell: number) => boolean,
): Set<number> {
  const isEmpty = (cell: number): boolean => board.marks[cell] === unknown && !tents.includes(cell);
  const partners = board.near(from, board.beside, isPartner);
  return new Set(partners.flatMap((partner) => board.near(partner, board.beside, isEmpty)));
}

const swapped = (cells: readonly number[], from: number, to: number): number[] =>
  cells.map((cell) => (cell === from ? to : cell));

function arePaired(board: Board, trees: readonly number[], tents: readonly number[]): boolean {
  const isTent = new Set(tents);
  const tentsBeside = (cell: number): number[] =>
    board.near(cell, board.beside, (other) => isTent.has(other));
  return findShortages(trees, tentsBeside).length === 0;
}

/** One from each list in turn, until all are spent. */
export function* inTurn<T>(lists: Iterable<T>[]): Generator<T> {
  const queue = lists.map((list) => list[Symbol.iterator]());
  for (let source = queue.shift(); source; source = queue.shift()) {
    const next = source.next();
    if (next.done) continue;
    yield next.value;
    queue.push(source);
  }
}
