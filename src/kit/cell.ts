import { groupedBy } from './collections.ts';
import { listed } from './words.ts';

/** A place on a board, counted from 0 at the top left. */
export type Cell = [row: number, column: number];

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** People read rows and columns from 1. */
export function describeCell([row, column]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Such as "row 1, columns 2 and 5; row 3, column 4", for cells in reading order. */
export function describeCells(cells: readonly Cell[]): string {
  const rows = groupedBy(cells, ([row]) => String(row)).map((row) => {
    const columns = listed(row.map(([, column]) => column + 1));
    return `row ${row[0][0] + 1}, column${row.length > 1 ? 's' : ''} ${columns}`;
  });
  return rows.join('; ');
}

export const inReadingOrder = (a: Cell, b: Cell): number => a[0] - b[0] || a[1] - b[1];

/** The cells of a shape or an outline, in reading order, with its corner at `at`. */
export function cellsOf(shape: readonly string[], at: Cell = [0, 0]): Cell[] {
  const cells: Cell[] = [];
  shape.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      if (letters[column] !== '.') cells.push([at[0] + row, at[1] + column]);
    }
  });
  return cells;
}

/** The shape of one or more whole cells, and where its corner lies. */
export function shapeOf(cells: readonly Cell[]): { shape: string[]; at: Cell } {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, column]) => column)];
  const at: Cell = [Math.min(...rows), Math.min(...columns)];
  const letters = Array.from({ length: Math.max(...rows) - at[0] + 1 }, () =>
    Array<string>(Math.max(...columns) - at[1] + 1).fill('.'),
  );
  for (const [row, column] of cells) letters[row - at[0]][column - at[1]] = '#';
  return { shape: letters.map((row) => row.join('')), at };
}

/** Wider than the span of any columns that a level can name, on its board or off it. */
const stride = 1 << 15;

/** Groups the cells that are joined side to side. Each region starts with its earliest cell. */
export function regionsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Map(cells.map((cell) => [cell[0] * stride + cell[1], cell]));
  const regions: Cell[][] = [];
  for (const [firstKey, first] of left) {
    left.delete(firstKey);
    const region = [first];
    for (const [row, column] of region) {
      for (const step of [-stride, -1, 1, stride]) {
        const key = row * stride + column + step;
        const next = left.get(key);
        if (next) region.push(next);
        left.delete(key);
      }
    }
    regions.push(region);
  }
  return regions;
}

export function regionsLargestFirst(cells: readonly Cell[]): Cell[][] {
  return regionsOf(cells).sort((a, b) => b.length - a.length);
}

/** The box around `cells` with a margin of one, on a board of that size, for a hint to point at. */
export function areaAround(cells: readonly Cell[], height: number, width: number): Cell[] {
  const span = (axis: 0 | 1, size: number): number[] => {
    const values = cells.map((cell) => cell[axis]);
    const from = Math.max(Math.min(...values) - 1, 0);
    const to = Math.min(Math.max(...values) + 1, size - 1);
    return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
  };
  const columns = span(1, width);
  return span(0, height).flatMap((row) => columns.map((column): Cell => [row, column]));
}

export const distinct = (cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [cell[0] * stride + cell[1], cell])).values(),
];

/** The four cells that share a side with it, on the board or off it, in reading order. */
export const besideOf = ([row, column]: Cell): Cell[] => [
  [row - 1, column],
  [row, column - 1],
  [row, column + 1],
  [row + 1, column],
];

export const isWithin = (size: { width: number; height: number }, [row, column]: Cell): boolean =>
  row >= 0 && column >= 0 && row < size.height && column < size.width;
