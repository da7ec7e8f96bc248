/** Follows a pointer over a board of cells, as the stroke that a kind's pens and tools are given. */
import { isWithin } from '../../cell.ts';
import type { Stroke } from '../../controls.ts';
import type { GridSize } from '../../grid.ts';
import { cellAt, cellsBetween } from '../board/cells.ts';
import type { Point } from '../board/pointer.ts';

export const strokeFrom = (at: Point): Stroke => ({ cells: [cellAt(at)], from: at, to: at });

/** A stroke that leaves the board goes on from where it comes back. */
export function strokeTo({ cells, from, to: last }: Stroke, to: Point, size: GridSize): Stroke {
  const crossed = cellsBetween(cellAt(last), cellAt(to)).filter((cell) => isWithin(size, cell));
  return { cells: [...cells, ...crossed], from, to };
}
