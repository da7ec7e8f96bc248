/** One greedy try at packing the loose pieces into a frame. */
import type { Cell } from '../../../kit/cell.ts';
import type { Control } from '../../../kit/control.ts';
import { clearance } from '../level.ts';
import { widenedBy, type Body, type SeatedBody } from './body.ts';
import type { ForbiddenSeats } from './forbidden-seats.ts';
import { addLoad, axisOf, fixedLoads, isBefore, sidesToFill } from './frame.ts';
import type { Frame, Job } from './frame.ts';
import { block, emptyStrip, nearestBit, ones, placesOn, seatAt, type Strip } from './strip.ts';

export interface Try {
  frame: Frame;
  order: readonly Body[];
  /** By side, where along it pieces gather: 0 at its start, 0.5 in the middle, 1 at its end. */
  aims: readonly number[];
}

/** Every piece with its seat, or else the piece that found no room, if one is to blame. */
export type Packing = { seated: SeatedBody[] } | { stuck: Body | null };

export function pack(
  job: Job,
  forbiddenSeats: ForbiddenSeats,
  attempt: Try,
  control: Control,
): Packing {
  const { board, fixed, usedSides, gap } = job;
  const { frame, order, aims } = attempt;
  const strips = usedSides.map((side) => stripOn(side, board, frame));
  const seated = [...fixed];
  const loads = fixedLoads(job);
  for (const piece of fixed) for (const strip of strips) block(strip, widenedBy(gap, piece));

  const place = (body: Body, choices: readonly number[]): boolean => {
    control.checkpoint();
    const avoided = forbiddenSeats(body, seated);
    for (const side of choices) {
      const seat = closestSeat(strips[side], side, board, body, avoided, aims[side]);
      if (!seat) continue;
      const piece = { body, seat };
      seated.push(piece);
      addLoad(loads, board, piece);
      for (const strip of strips) block(strip, widenedBy(gap, piece));
      return true;
    }
    return false;
  };

  // Each side gets one piece first; the thinnest side has the least choice, so it starts.
  const waiting = [...order];
  for (const side of sidesToFill(job).sort((one, other) => frame[one] - frame[other])) {
    const first = waiting.findIndex(
      (body) => body.size[axisOf(side)] <= frame[side] && place(body, [side]),
    );
    if (first < 0) return { stuck: null };
    waiting.splice(first, 1);
  }
  for (const body of waiting) {
    const lightestFirst = usedSides.toSorted((one, other) => loads[one] - loads[other]);
    if (!place(body, lightestFirst)) return { stuck: body };
  }
  return { seated };
}

function stripOn(side: number, board: Cell, frame: Frame): Strip {
  const axis = axisOf(side);
  const [before, after] = axis === 0 ? frame.slice(2) : frame;
  const firstLine = isBefore(side) ? -clearance - frame[side] : board[axis] + clearance;
  return emptyStrip(axis, [firstLine, -before], frame[side], before + board[1 - axis] + after);
}

function closestSeat(
  strip: Strip,
  side: number,
  board: Cell,
  body: Body,
  forbiddenSeats: readonly Cell[],
  aim: number,
): Cell | null {
  const { axis, firstBit, free } = strip;
  const lastLine = free.length - body.size[axis];
  if (lastLine < 0) return null;
  // A piece counts as left or right only if it has a cell level with the board.
  const allowed = axis === 0 ? -1n : levelWith(ones(board[0]) << BigInt(-firstBit), body);
  const slack = board[1 - axis] - body.size[1 - axis];
  const overhang = axis === 0 ? (aim - 0.5) * 2 * -firstBit : 0;
  for (let depth = 0; depth <= lastLine; depth++) {
    const line = isBefore(side) ? lastLine - depth : depth;
    const places = placesOn(strip, line, body, forbiddenSeats) & allowed;
    if (places === 0n) continue;
    return seatAt(strip, line, nearestBit(places, aim * slack + overhang - firstBit));
  }
  return null;
}

function levelWith(boardRows: bigint, { lines }: Body): bigint {
  return lines[0].reduce(
    (places, bits, row) => (bits === 0n ? places : places | (boardRows >> BigInt(row))),
    0n,
  );
}
