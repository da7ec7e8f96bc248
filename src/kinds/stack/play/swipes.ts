import type { PointerEvent } from 'react';
import { trackPointer, type Point } from '../../../kit/ui/board/pointer.ts';

/** A flick covers this many cells within this many milliseconds. */
const flick = { cells: 2, time: 300 };

/** The piece follows a finger cell by cell, sideways and down. A tap turns it, and a flick drops or holds it. */
export function followSwipe(
  event: PointerEvent,
  from: Point,
  toCells: (point: Point) => Point,
  press: (command: string) => void,
): void {
  const began = performance.now();
  const reached = { ...from };
  let isUpright: boolean | undefined;
  const isQuick = (): boolean => performance.now() - began < flick.time;
  function follow({ x, y }: Point): void {
    isUpright ??= Math.abs(y - from.y) > Math.abs(x - from.x);
    // A flick strays sideways, which must not move the piece.
    if (isUpright && isQuick()) return;
    for (; x - reached.x >= 1; reached.x++) press('>');
    for (; reached.x - x >= 1; reached.x--) press('<');
    for (; y - reached.y >= 1; reached.y++) press('v');
  }
  trackPointer(event, {
    move: (point, hasDragged) => hasDragged && follow(toCells(point)),
    release(point, hasDragged) {
      const fall = toCells(point).y - from.y;
      if (!hasDragged) press(from.x < 0 ? 'h' : ')');
      else if (isUpright && fall <= -flick.cells) press('h');
      else if (isUpright && isQuick() && fall >= flick.cells) press('V');
      else follow(toCells(point));
    },
    cancel: () => undefined,
  });
}
