/** Paths around shapes, which are rows of letters with `.` where there is no cell. */
import { cellsOf } from '../cell.ts';
import { path, thickLine, thinLine } from './svg.ts';

export function areaPath(shape: readonly string[]): string {
  return cellsOf(shape)
    .map(([row, column]) => `M${column} ${row}h1v1h-1z`)
    .join('');
}

/** The edges between a shape's cells and what is around them. */
export function borderPath(shape: readonly string[]): string {
  const isOutside = (row: number, column: number): boolean => (shape[row]?.[column] ?? '.') === '.';
  return cellsOf(shape)
    .flatMap(([row, column]) => [
      isOutside(row - 1, column) ? `M${column} ${row}h1` : '',
      isOutside(row + 1, column) ? `M${column} ${row + 1}h1` : '',
      isOutside(row, column - 1) ? `M${column} ${row}v1` : '',
      isOutside(row, column + 1) ? `M${column + 1} ${row}v1` : '',
    ])
    .join('');
}

/** The cells whose letter passes `test`, as a shape. */
export function shapeWhere(
  rows: readonly string[],
  test: (letter: string, row: number, column: number) => boolean,
): string[] {
  return rows.map((letters, row) =>
    [...letters].map((letter, column) => (test(letter, row, column) ? '#' : '.')).join(''),
  );
}

/** Thin lines between the cells and a thick one around them, so that it needs no colour. */
export function polyomino(shape: readonly string[], fill: string): string {
  return path(areaPath(shape), { ...thinLine, fill }) + path(borderPath(shape), thickLine);
}
