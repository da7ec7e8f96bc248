import type { Cell } from './cell.ts';

/** The box around `cells` with a margin of one, on a board of that size. It points without telling. */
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
