import type { Cell } from '../../kit/cell.ts';
import { matrixHeight } from './pieces.ts';

/** People count a stack's rows from the floor. */
export const rowNumber = (row: number): number => matrixHeight - row;

export function placeOf(cells: readonly Cell[]): string {
  const columns = cells.map(([, column]) => column + 1);
  const rows = cells.map(([row]) => rowNumber(row));
  return `${spanOf('column', columns)} of ${spanOf('row', rows)}`;
}

function spanOf(noun: string, numbers: readonly number[]): string {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return low === high
    ? `${noun} ${low}`
    : `${noun}s ${low} ${high - low > 1 ? 'to' : 'and'} ${high}`;
}
