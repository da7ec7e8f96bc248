/** Sealed pockets of one or two cells, found for 32 cells of the scan at once. */
import type { Scan } from './scan.ts';

/** The largest pocket that no piece could fill and that `pocketsIn` can see: 0, 1 or 2 cells. */
export function pocketSizeOf({ width, families }: Scan): number {
  return width < 32 ? Math.min(...families.map((each) => each.smallestPart - 1), 2) : 0;
}

/**
 * A bit for each pocket of up to `size` cells in a window's first word. `empty` has a bit for each
 * empty cell of that word, `later` for each of the next, and `starts` for each that begins a line.
 */
export function pocketsIn(
  empty: number,
  later: number,
  starts: number,
  width: number,
  size: number,
): number {
  if (size === 0) return 0;
  const left = (empty << 1) & ~starts;
  const right = ((empty & ~starts) >>> 1) | (later << 31);
  const up = empty << width;
  const down = (empty >>> width) | (later << (32 - width));
  const beside = left | right;
  const across = up | down;
  const singles = empty & ~(beside | across);
  if (size === 1) return singles;
  const deadEnds = empty & ~((left & right) | (up & down) | (beside & across));
  return singles | (deadEnds & ((right & (deadEnds >>> 1)) | (deadEnds >>> width)));
}
