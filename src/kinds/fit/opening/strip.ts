/**
 * The room on one side of the board, as a bitboard whose lines run along that side. Its grid is
 * whole along the side and set off by the clearance across it, so every seat on it is aligned and
 * clear. Strips overlap at the corners, where a piece on one grid blocks what it touches of another.
 */
import type { Cell } from '../../../kit/cell.ts';
import type { Axis, Body, SeatedBody } from './body.ts';

export interface Strip {
  /** The axis that counts its lines. */
  axis: Axis;
  /** Where its first line lies; perhaps fractional. */
  firstLine: number;
  /** Where the lowest bit of each line lies. */
  firstBit: number;
  /** A set bit is a free cell. */
  free: bigint[];
}

/** Far below the check's tolerance, and far above the noise of adding hundredths. */
const noise = 1e-9;

export function ones(count: number): bigint {
  return (1n << BigInt(Math.max(count, 0))) - 1n;
}

export function emptyStrip(axis: Axis, first: Cell, lineCount: number, length: number): Strip {
  const free = Array<bigint>(Math.max(lineCount, 0)).fill(ones(length));
  return { axis, firstLine: first[0], firstBit: first[1], free };
}

export function block(
  { axis, firstLine, firstBit, free }: Strip,
  { body, seat }: SeatedBody,
): void {
  const line = seat[axis] - firstLine;
  if (line >= free.length || line + body.size[axis] <= 0) return;
  const bit = seat[1 - axis] - firstBit;
  const [low, high] = [Math.floor(line + noise), Math.ceil(line - noise)];
  const [near, far] = [BigInt(Math.floor(bit + noise)), BigInt(Math.ceil(bit - noise))];
  body.lines[axis].forEach((bits, offset) => {
    const spared = ~((bits << near) | (bits << far));
    for (let at = Math.max(low + offset, 0); at <= high + offset && at < free.length; at++) {
      free[at] &= spared;
    }
  });
}

const shifts = Array.from({ length: 64 }, (_, count) => BigInt(count));

/** A bit for each place on `line` where the body's corner can go. */
export function placesOn(
  strip: Strip,
  line: number,
  body: Body,
  forbiddenSeats: readonly Cell[],
): bigint {
  const { axis, firstLine, firstBit, free } = strip;
  let places = -1n;
  for (const cell of body.cells) {
    places &= free[line + cell[axis]] >> shifts[cell[1 - axis]];
    if (places === 0n) return 0n;
  }
  for (const forbidden of forbiddenSeats) {
    if (Math.abs(forbidden[axis] - firstLine - line) > 0.5 + noise) continue;
    const bit = forbidden[1 - axis] - firstBit;
    for (let at = Math.ceil(bit - 0.5 - noise); at <= bit + 0.5 + noise; at++) {
      places &= ~(1n << BigInt(at));
    }
  }
  return places;
}

/** The set bit nearest to `aim`. There must be one. */
export function nearestBit(bits: bigint, aim: number): number {
  const digits = bits.toString(2);
  const top = digits.length - 1;
  if (aim >= top) return top;
  const from = top - Math.max(Math.round(aim), 0);
  const higher = top - digits.lastIndexOf('1', from);
  const found = digits.indexOf('1', from);
  return found >= 0 && aim - (top - found) <= higher - aim ? top - found : higher;
}

export function seatAt({ axis, firstLine, firstBit }: Strip, line: number, bit: number): Cell {
  const across = Math.round((firstLine + line) * 100) / 100;
  return axis === 0 ? [across, firstBit + bit] : [firstBit + bit, across];
}
