/** What a goal demands of a matrix, by counting cells alone. */
import { sumOf } from '../../kit/collections.ts';
import type { Goal } from './goal.ts';
import { emptyRow, matrixWidth } from './pieces.ts';

export const pieceSize = 4;

export function gapsIn(row: string): number {
  let gaps = 0;
  for (const letter of row) if (letter === '_') gaps++;
  return gaps;
}

/** The empty cells of each row that holds a block. */
export function gapsOf(matrix: readonly string[]): number[] {
  return matrix.filter((row) => row !== emptyRow).map(gapsIn);
}

/** The fewest cells that pieces must still fill; `Infinity` if no number of pieces can do. */
export function cellsNeeded(matrix: readonly string[], goal: Goal, cleared = 0, combo = 0): number {
  if (goal.type === 'dig') return sumOf(gapsOf(matrix.filter((row) => row.includes('X'))));
  const gaps = gapsOf(matrix);
  if (goal.type !== 'clear') {
    const wanted =
      goal.type === 'combo'
        ? goal.clears - combo
        : goal.lines - (goal.type === 'lines' ? cleared : 0);
    const lines = Math.max(wanted, 0);
    const fullest = gaps.toSorted((a, b) => a - b).slice(0, lines);
    const cells = sumOf(fullest) + matrixWidth * (lines - fullest.length);
    return goal.type === 'combo' ? Math.max(cells, pieceSize * lines) : cells;
  }
  const open = sumOf(gaps);
  // Two more rows are five whole pieces, so a third adds no new case.
  const newRows = goal.lines === undefined ? [0, 1, 2] : [goal.lines - cleared - gaps.length];
  const isClear = gaps.length === 0 && cleared > 0;
  const totals = newRows.filter((rows) => rows >= 0).map((rows) => open + matrixWidth * rows);
  return totals.find((cells) => cells % pieceSize === 0 && (cells > 0 || isClear)) ?? Infinity;
}
