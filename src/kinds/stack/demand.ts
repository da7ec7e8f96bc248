/** What a goal demands of a matrix, by counting cells alone. */
import { sumOf } from '../../kit/collections.ts';
import { emptyRow, type StackLevel } from './level.ts';
import { matrixWidth } from './pieces.ts';

type Goal = StackLevel['goal'];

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
export function cellsNeeded(gaps: readonly number[], goal: Goal, cleared = 0): number {
  if (goal.type === 'lines') {
    const lines = Math.max(goal.lines - cleared, 0);
    const fullest = gaps.toSorted((a, b) => a - b).slice(0, lines);
    return sumOf(fullest) + matrixWidth * (lines - fullest.length);
  }
  const open = sumOf(gaps);
  // Two more rows are five whole pieces, so a third adds no new case.
  const newRows = goal.lines === undefined ? [0, 1, 2] : [goal.lines - cleared - gaps.length];
  const isClear = gaps.length === 0 && cleared > 0;
  const totals = newRows.filter((rows) => rows >= 0).map((rows) => open + matrixWidth * rows);
  return totals.find((cells) => cells % pieceSize === 0 && (cells > 0 || isClear)) ?? Infinity;
}
