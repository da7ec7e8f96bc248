/** Puts the board in the middle of an opening, by moving pieces out on the side that reaches less far. */
import type { Cell } from '../../../kit/cell.ts';
import { widenedBy, type SeatedBody } from './body.ts';
import type { ForbiddenSeats } from './forbidden-seats.ts';
import { axisOf, isBefore, sides, type Job } from './frame.ts';

/** Nothing if that would crowd a piece or give a fit away. Seats that must stay are left off centre. */
export function centred(
  job: Job,
  seated: SeatedBody[],
  forbiddenSeats: ForbiddenSeats,
): SeatedBody[] | undefined {
  if (job.fixed.length > 0 || seated.length < job.usedSides.length) return seated;
  let result: SeatedBody[] | undefined = seated;
  for (const side of sides) result &&= evenedOut(job, result, side, forbiddenSeats);
  return result;
}

function evenedOut(
  { board, gap }: Job,
  seated: SeatedBody[],
  side: number,
  forbiddenSeats: ForbiddenSeats,
): SeatedBody[] | undefined {
  const axis = axisOf(side);
  const reachOf = ({ body, seat }: SeatedBody, on = side): number =>
    isBefore(on) ? -seat[axis] : seat[axis] + body.size[axis] - board[axis];
  const furthest = (on: number): number => Math.max(0, ...seated.map((it) => reachOf(it, on)));
  if (furthest(side ^ 1) - furthest(side) < 0.5) return seated;

  const movedOut = (pieces: SeatedBody[]): SeatedBody[] | undefined => {
    const by = Math.round(furthest(side ^ 1) - Math.max(...pieces.map((it) => reachOf(it))));
    const moved = pieces.map(({ body, seat }) => {
      const to = Math.round((seat[axis] + (isBefore(side) ? -by : by)) * 100) / 100;
      return { body, seat: seat.with(axis, to) as Cell };
    });
    const others = seated.filter((piece) => !pieces.includes(piece));
    const isClear = (piece: SeatedBody): boolean =>
      !others.some((other) => overlap(piece, widenedBy(gap, other))) &&
      !forbiddenSeats(piece.body, others).some((seat) => isWithin(0.51, seat, piece.seat));
    return moved.every(isClear) ? [...others, ...moved] : undefined;
  };
  const outside = seated.filter((piece) => reachOf(piece) >= piece.body.size[axis]);
  const outermost = seated.filter((piece) => reachOf(piece) > furthest(side) - 2);
  return [outside, ...outermost.map((piece) => [piece])]
    .filter((pieces) => pieces.length > 0)
    .map(movedOut)
    .find(Boolean);
}

const isWithin = (reach: number, one: Cell, other: Cell): boolean =>
  Math.abs(one[0] - other[0]) < reach && Math.abs(one[1] - other[1]) < reach;

function overlap(one: SeatedBody, other: SeatedBody): boolean {
  const [down, across] = [one.seat[0] - other.seat[0], one.seat[1] - other.seat[1]];
  if (down >= other.body.size[0] || -down >= one.body.size[0]) return false;
  if (across >= other.body.size[1] || -across >= one.body.size[1]) return false;
  return one.body.cells.some(([row, column]) =>
    other.body.cells.some((cell) => isWithin(0.999, [row + down, column + across], cell)),
  );
}
