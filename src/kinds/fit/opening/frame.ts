/** The frames that the layout search tries, from the one that keeps the board largest. */
import type { Cell } from '../../../kit/cell.ts';
import { clearance } from '../level.ts';
import type { Axis, Body, SeatedBody } from './body.ts';

/** Above, below, left and right. Whatever is listed by side is in this order. */
export const sides = [0, 1, 2, 3];
export const axisOf = (side: number): Axis => (side < 2 ? 0 : 1);
export const isBefore = (side: number): boolean => side % 2 === 0;

/** By side, the whole cells of room beyond the clearance. */
export type Frame = readonly number[];

export interface Job {
  board: Cell;
  /** Height, then width. */
  screen: Cell;
  fixed: SeatedBody[];
  loose: Body[];
  /** The sides on which pieces may lie. */
  usedSides: number[];
  /** The empty cells between two pieces. */
  gap: number;
}

/** Adds a seated piece's cells to the counts by side. */
export function addLoad(loads: number[], board: Cell, { body, seat }: SeatedBody): void {
  for (const [row, column] of body.cells) {
    const y = seat[0] + row;
    if (y <= -1) loads[0]++;
    else if (y >= board[0]) loads[1]++;
    else loads[seat[1] + column < 0 ? 2 : 3]++;
  }
}

export function fixedLoads({ board, fixed }: Job): number[] {
  const loads = sides.map(() => 0);
  for (const seated of fixed) addLoad(loads, board, seated);
  return loads;
}

/** The sides that must get a piece: all the empty ones, if there are pieces enough. */
export function sidesToFill(job: Job): number[] {
  const loads = fixedLoads(job);
  const empty = job.usedSides.filter((side) => loads[side] === 0);
  return empty.length <= job.loose.length ? empty : [];
}

/** Holds the fixed pieces, and the thinnest loose ones on the sides that must get one. */
export function leastFrame(job: Job): Frame {
  const frame = sides.map((side) => {
    const axis = axisOf(side);
    const reaches = job.fixed.map(({ body, seat }) =>
      isBefore(side) ? -seat[axis] : seat[axis] + body.size[axis] - job.board[axis],
    );
    const room = Math.floor(Math.max(clearance, ...reaches) - clearance + 1e-9);
    return Math.min(room, ampleRoom(job));
  });
  const thinnest = [0, 1].map((axis) =>
    job.loose.map(({ size }) => size[axis]).sort((one, other) => other - one),
  );
  for (const side of sidesToFill(job)) {
    frame[side] = Math.max(frame[side], thinnest[axisOf(side)].pop() ?? 0);
  }
  // The board lies in the middle.
  return sides.map((side) => Math.max(frame[side], frame[side ^ 1]));
}

/** Ever larger frames, each the roomiest that draws the board at its scale. The series never ends. */
export function* framesFor(job: Job, least: Frame): Generator<Frame, never> {
  const { board, screen, loose } = job;
  const [ample, needed] = [ampleRoom(job), cellCount(loose) * (1 + job.gap / 2)];
  const frame = [...least];
  const extent = (axis: Axis): number => board[axis] + frame[2 * axis] + frame[2 * axis + 1];
  const zoom = (axis: Axis, more = 0): number =>
    (extent(axis) + more + 2 * clearance) / screen[axis];
  const room = (): number =>
    job.usedSides.length === 2
      ? 2 * frame[0] * extent(1)
      : extent(0) * extent(1) - board[0] * board[1];

  for (;;) {
    let axis: Axis = zoom(0, 2) <= zoom(1, 2) ? 0 : 1;
    // On a very long screen, more length soon stops helping.
    const isAmple = frame[2 * axis] >= ample;
    if (isAmple) axis = frame[0] <= frame[2] ? 0 : 1;
    const isFree = !isAmple && zoom(axis, 2) <= Math.max(zoom(0), zoom(1));
    if (!isFree && room() >= needed) yield [...frame];
    frame[2 * axis]++;
    frame[2 * axis + 1]++;
  }
}

export function cellCount(bodies: readonly Body[]): number {
  return bodies.reduce((sum, { cells }) => sum + cells.length, 0);
}

function ampleRoom({ loose, gap }: Job): number {
  const longest = Math.max(...loose.flatMap(({ size }) => size));
  return longest + (2 + gap) * Math.ceil(Math.sqrt(cellCount(loose)));
}
