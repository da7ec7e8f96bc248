/** Where the parts of a Stack board lie, in cells from the matrix's top left corner. */
import type { Bounds, Point } from '../../../kit/ui/board/pointer.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';

export const slot = { width: 2.7, height: 1.6 };
export const holdLeft = -0.6 - slot.width;
export const queueLeft = matrixWidth + 0.6;
const headingHeight = 0.8;

/** The first row drawn: the empty top of the matrix is left out, but for room to turn a piece. */
export function topRowFor(fieldHeight: number): number {
  return Math.max(0, matrixHeight - Math.max(10, fieldHeight + 5));
}

const slotsInColumn = (top: number): number =>
  Math.floor((matrixHeight - top - headingHeight) / slot.height);

/** The top left corner of a place in the queue, which runs down and then wraps to the right. */
export function slotCorner(top: number, index: number): Point {
  const down = slotsInColumn(top);
  return {
    x: queueLeft + Math.floor(index / down) * slot.width,
    y: top + headingHeight + (index % down) * slot.height,
  };
}

/** The place in a queue of `slots` places that a point is over, or the last one past its end. */
export function slotAt(top: number, slots: number, { x, y }: Point): number | undefined {
  const down = slotsInColumn(top);
  const column = Math.floor((x - queueLeft) / slot.width);
  if (column < 0 || column >= Math.ceil(slots / down) || y < top || y > matrixHeight)
    return undefined;
  const row = Math.floor((y - top - headingHeight) / slot.height);
  return Math.min(slots - 1, column * down + Math.max(0, Math.min(down - 1, row)));
}

export function boardBounds(top: number, slots: number): Bounds {
  const right = slotCorner(top, Math.max(0, slots - 1)).x + slot.width;
  return { x: holdLeft, y: top - 0.2, width: right - holdLeft, height: matrixHeight - top + 0.4 };
}
