/**
 * Grids, as rows of letters or of any values: reading, resizing, and the eight symmetries. A
 * symmetry is a `turn`: 0 to 3 are quarter turns clockwise, and 4 to 7 mirror left to right first.
 */
import type { Cell } from './cell.ts';

export interface GridSize {
  width: number;
  height: number;
}

/** A rectangle of cells. */
export interface Area extends GridSize {
  top: number;
  left: number;
}

/** In steps from cell to cell; 0 inside it. */
export function distanceTo({ top, left, width, height }: Area, [row, column]: Cell): number {
  const down = Math.max(top - row, row - (top + height - 1), 0);
  return down + Math.max(left - column, column - (left + width - 1), 0);
}

export function cellsIn({ top, left, width, height }: Area): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [
    top + Math.floor(index / width),
    left + (index % width),
  ]);
}

/** A value for each row and each column, such as their clues. */
export type LineValues<T> = Record<'row' | 'column', T[]>;

export const allTurns: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The turns that an editor offers. */
export const namedTurns = { clockwise: 1, anticlockwise: 3, 'left-right': 4, 'top-bottom': 6 };
export type TurnName = keyof typeof namedTurns;

/** The cells whose letter passes `test`, in reading order. */
export function cellsWhere(
  grid: readonly string[],
  test: (letter: string, row: number, column: number) => boolean,
): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      if (test(letters[column], row, column)) cells.push([row, column]);
    }
  });
  return cells;
}

/** The grid with `letter` at each of `cells`, which must lie in it. */
export function withCells(
  grid: readonly string[],
  cells: readonly Cell[],
  letter: string,
): string[] {
  const rows = [...grid];
  for (const [row, column] of cells) {
    rows[row] = rows[row].slice(0, column) + letter + rows[row].slice(column + 1);
  }
  return rows;
}

export function turnedGrid<T>(grid: readonly (readonly T[])[], turn: number): T[][] {
  let rows = grid.map((row) => (turn < 4 ? [...row] : row.toReversed()));
  for (let quarter = 0; quarter < turn % 4; quarter++) {
    const upwards = rows.toReversed();
    rows = rows[0].map((_, column) => upwards.map((row) => row[column]));
  }
  return rows;
}

export function turnedLetters(grid: readonly string[], turn: number): string[] {
  if (turn === 0) return [...grid];
  const letters = grid.map((row) => row.split(''));
  return turnedGrid(letters, turn).map((row) => row.join(''));
}

/** Where a cell of a grid of that size lies once the grid is turned. */
export function turnedCell([row, column]: Cell, turn: number, { width, height }: GridSize): Cell {
  if (turn >= 4) column = width - 1 - column;
  if (turn % 4 >= 2) [row, column] = [height - 1 - row, width - 1 - column];
  return turn % 2 === 1 ? [column, height - 1 - row] : [row, column];
}

/** Each value stays with its line. */
export function turnedLines<T>(lines: LineValues<T>, turn: number): LineValues<T> {
  let { row, column } = lines;
  if (turn >= 4) column = column.toReversed();
  for (let quarter = 0; quarter < turn % 4; quarter++) [row, column] = [column, row.toReversed()];
  return { row, column };
}

/** The same text for puzzles that a turn makes equal, given the text of a puzzle after each turn. */
export function canonicalText(textAfter: (turn: number) => string): string {
  return allTurns.map(textAfter).sort()[0];
}

/** The turn that gives the canonical text. */
export function canonicalTurn(textAfter: (turn: number) => string): number {
  const texts = allTurns.map(textAfter);
  return texts.indexOf(texts.toSorted()[0]);
}

/** The turn that undoes another. A mirroring undoes itself. */
export const turnBack = (turn: number): number => (turn < 4 ? (4 - turn) % 4 : turn);

/** Cuts a list short, or lengthens it with blanks. */
export function resizedList<T>(list: readonly T[], length: number, blank: () => T): T[] {
  return Array.from({ length }, (_, index) => (index < list.length ? list[index] : blank()));
}

/** Keeps the top left corner. */
export function resizedGrid<T>(
  grid: readonly (readonly T[])[],
  { width, height }: GridSize,
  blank: T,
): T[][] {
  return resizedList(grid, height, () => []).map((row) => resizedList(row, width, () => blank));
}

export function resizedLetters(grid: readonly string[], size: GridSize, blank: string): string[] {
  const letters = grid.map((row) => row.split(''));
  return resizedGrid(letters, size, blank).map((row) => row.join(''));
}
