/** Where the parts of a Tents board lie. Clues are the cells just past the last row and column. */
import type { Cell } from '../../../kit/cell.ts';
import type { Bounds } from '../../../kit/ui/board/pointer.ts';
import type { TentsLevel } from '../level.ts';

export type Axis = 'row' | 'column';

export function isOnBoard({ grid }: TentsLevel, [row, column]: Cell): boolean {
  return grid[row]?.[column] !== undefined;
}

export function clueAt({ grid }: TentsLevel, [row, column]: Cell): [Axis, number] | undefined {
  const [height, width] = [grid.length, grid[0].length];
  if (column === width && row >= 0 && row < height) return ['row', row];
  if (row === height && column >= 0 && column < width) return ['column', column];
  return undefined;
}

export function isCellOrClue(level: TentsLevel, cell: Cell): boolean {
  return isOnBoard(level, cell) || clueAt(level, cell) !== undefined;
}

export function boardBounds({ grid }: TentsLevel): Bounds {
  return { x: -0.3, y: -0.1, width: grid[0].length + 1.3, height: grid.length + 1.1 };
}
