import type { PointerEvent, ReactElement } from 'react';
import type { Bounds } from './pointer.ts';

interface ClueBandProps {
  /** The id of the board's drawing. */
  source: string;
  axis: 'x' | 'y';
  band: [from: number, to: number];
  visible: Bounds;
  onPointerDown(event: PointerEvent): void;
}

/** A copy of the clues at the edge of the view, once their own place has been panned out of it. */
export function ClueBand({
  source,
  axis,
  band: [from, to],
  visible,
  onPointerDown,
}: ClueBandProps): ReactElement | null {
  const extent = axis === 'x' ? 'width' : 'height';
  // Long clues are squeezed, or they would hide the board that they are about.
  const room = Math.min(to - from, 0.4 * visible[extent]);
  const place = from < 0 ? visible[axis] : visible[axis] + visible[extent] - room;
  if (from < 0 ? place <= from : place + room >= to) return null;
  const shown = { ...visible, [axis]: from, [extent]: to - from };
  function onPress(event: PointerEvent): void {
    event.stopPropagation();
    onPointerDown(event);
  }
  return (
    <svg
      className="play-band"
      {...shown}
      {...{ [axis]: place, [extent]: room }}
      preserveAspectRatio="none"
      viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.height}`}
      onPointerDown={onPress}
    >
      <rect {...shown} />
      <use href={`#${source}`} />
    </svg>
  );
}
