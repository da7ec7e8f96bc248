import type { Cell } from '../../../kit/cell.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { clearance, furthestOffset, type FitLevel } from '../level.ts';
import { inStandardTurn } from '../shown.ts';
import { bodiesOf, gapOf, seatedAmong, widenedBy, type Body } from './body.ts';
import { forbiddenSeatsOf } from './forbidden-seats.ts';
import { axisOf, isBefore, sides } from './frame.ts';
import { block, emptyStrip, nearestBit, placesOn, seatAt, type Strip } from './strip.ts';

/** Moves one piece to the nearest seat with no fault: on whole cells, or set off by the clearance. */
export function reseat(level: FitLevel, id: string, control: Control = unattended): FitLevel {
  const index = level.pieces.findIndex((piece) => piece.id === id);
  if (index < 0) throw new InputError(`The level has no piece "${id}".`);
  const stored = level.pieces[index];
  // A first seat must not depend on where or how the piece lies in the solution.
  const piece = stored.seat ? stored : inStandardTurn(level, stored);
  const turned = { ...level, pieces: level.pieces.with(index, piece) };
  const bodies = bodiesOf(turned);
  const body = bodies[index];
  const others = seatedAmong(level, bodies.toSpliced(index, 1));
  const forbiddenSeats = forbiddenSeatsOf(turned)(body, others);
  const from = piece.seat ?? [level.rows, 0];

  for (let reach = 4; ; reach *= 2) {
    let best: { seat: Cell; distance: number } | undefined;
    for (const strip of stripsNear([level.rows, level.cols], body, from, reach)) {
      for (const other of others) block(strip, widenedBy(gapOf(level), other));
      for (let line = 0; line + body.size[strip.axis] <= strip.free.length; line++) {
        control.checkpoint();
        const places = placesOn(strip, line, body, forbiddenSeats);
        if (places === 0n) continue;
        const seat = seatAt(strip, line, nearestBit(places, from[1 - strip.axis] - strip.firstBit));
        if (seat.some((offset) => Math.abs(offset) > furthestOffset)) continue;
        const [down, across] = [seat[0] - from[0], seat[1] - from[1]];
        const distance = Math.sqrt(down * down + across * across);
        if (distance < (best?.distance ?? reach)) best = { seat, distance };
      }
    }
    if (best) return { ...level, pieces: level.pieces.with(index, { ...piece, seat: best.seat }) };
  }
}

/** The parts of each side's grids that hold every seat within `reach` of `from`. */
function stripsNear(board: Cell, { size }: Body, from: Cell, reach: number): Strip[] {
  return sides.flatMap((side) => {
    const axis = axisOf(side);
    const [low, high] = [Math.floor(from[axis]) - reach, Math.ceil(from[axis]) + reach];
    const firstBit = Math.floor(from[1 - axis]) - reach;
    const length = 2 * reach + 1 + size[1 - axis];
    return [clearance, 1].map((gap) => {
      const first = isBefore(side) ? low : Math.max(low - 1, board[axis]);
      const end = isBefore(side) ? Math.min(high + size[axis] + 1, 0) : high + size[axis];
      const firstLine = first + (isBefore(side) ? -gap : gap);
      return emptyStrip(axis, [firstLine, firstBit], end - first, length);
    });
  });
}
