/**
 * Lays out an opening. Frames are tried in the order of falling "kept", and the first that can be
 * packed wins. Each frame gets a fixed number of greedy tries, large pieces first, and a piece that
 * finds no room goes first in the next try.
 */
import { unattended, type Control } from '../../../kit/control.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { defaultScreen, type FitLevel, type Piece } from '../level.ts';
import { isLocked } from '../locks.ts';
import { lookOf, looksOf, seatedShapeOf, turnCount, twinKeyOf, waysOf } from '../shape.ts';
import { compareTexts } from '../shown.ts';
import { bodiesOf, gapOf, seatedAmong, type Body, type SeatedBody } from './body.ts';
import { centred } from './centre.ts';
import { forbiddenSeatsOf, type ForbiddenSeats } from './forbidden-seats.ts';
import { cellCount, framesFor, leastFrame, sides, type Job } from './frame.ts';
import { pack } from './pack.ts';

const mostTries = 24;
/** Large levels get fewer tries: a frame may cost about this many cells placed. */
const cellsPerFrame = 4000;

/** Whether a scramble leaves the piece as it is. */
export function isSettled(level: FitLevel, piece: Piece): boolean {
  const { pinned, seat, given } = piece;
  return given === true || (seat !== undefined && (pinned === true || isLocked(level, piece)));
}

/** Gives every piece a new seat, except those that are pinned, locked or given. */
export function scramble(level: FitLevel, seed: string, control?: Control): FitLevel {
  return seatAround(level, (piece) => isSettled(level, piece), seed, control);
}

/** Seats only the pieces that lack a seat. */
export function seatTheRest(level: FitLevel, seed: string, control: Control): FitLevel {
  return seatAround(
    level,
    ({ seat, given }) => seat !== undefined || given === true,
    seed,
    control,
  );
}

/** Seats the other pieces around those that stay, which must have seats or be given. */
function seatAround(
  level: FitLevel,
  stays: (piece: Piece) => boolean,
  seed: string,
  control: Control = unattended,
): FitLevel {
  if (level.pieces.every(stays)) return level;
  const random = seededRandom('scramble', seed);
  const turns = turnCount(level);
  // Random numbers are dealt out by shape, since the order of the list may follow the solution.
  const loose = level.pieces
    .flatMap((piece, index) => (stays(piece) ? [] : { index, key: twinKeyOf(piece.shape, turns) }))
    .sort((one, other) => compareTexts(one.key, other.key))
    .map(({ index }) => index);
  const pieces = [...level.pieces];
  do {
    for (const index of loose) pieces[index] = lifted(level, level.pieces[index], random);
  } while (
    opensAsSolved(
      level,
      loose.map((index) => pieces[index]),
    )
  );
  const bare = { ...level, pieces };
  const bodies = bodiesOf(bare);
  const { width, height } = level.screen ?? defaultScreen;
  const job: Job = {
    board: [level.rows, level.cols],
    screen: [height, width],
    fixed: seatedAmong(bare, bodies),
    loose: loose.map((index) => bodies[index]),
    usedSides: level.scramble?.layout === 'trays' ? sides.slice(0, 2) : sides,
    gap: gapOf(level),
  };
  for (const { body, seat } of search(job, forbiddenSeatsOf(bare), random, control)) {
    pieces[body.index] = { ...pieces[body.index], seat };
  }
  return bare;
}

function lifted(level: FitLevel, piece: Piece, random: Random): Piece {
  const result = { ...piece };
  delete result.seat;
  delete result.turn;
  const turns = turnCount(level);
  if (turns === 1) return result;
  // In the order of their looks, which is the same however the piece is stored.
  const ways = looksOf(piece.shape, turns).map((look, turn) => ({ look, turn }));
  const { turn } = random.pick(ways.sort((one, other) => compareTexts(one.look, other.look)));
  return turn > 0 ? { ...result, turn } : result;
}

/** Whether pieces that could lie another way all open in the turns that the solution needs. */
export function opensAsSolved(level: FitLevel, pieces: readonly Piece[]): boolean {
  const turnable = pieces.filter(({ shape }) => waysOf(level, shape).length > 1);
  if (turnable.length === 0 || turnable.some(({ home }) => !home)) return false;
  const handOf = (shapes: string[][]): string => shapes.map(lookOf).sort().join();
  const seated = turnable.map((piece) => seatedShapeOf(level, piece));
  return handOf(seated) === handOf(turnable.map(({ shape }) => shape));
}

function search(
  job: Job,
  forbiddenSeats: ForbiddenSeats,
  random: Random,
  control: Control,
): SeatedBody[] {
  const frames = framesFor(job, leastFrame(job));
  const tries = Math.min(Math.ceil(cellsPerFrame / cellCount(job.loose)), mostTries);
  for (let offCentre = 0; ;) {
    const frame = frames.next().value;
    let order = roughlyLargestFirst(job.loose, random);
    for (let count = 0; count < tries; count++) {
      // Pieces look best in the middle of their sides, but pack tighter at the ends.
      const aims = sides.map(() => (count < tries / 4 ? 0.5 : random.below(3) / 2));
      const packing = pack(job, forbiddenSeats, { frame, order, aims }, control);
      const seated = 'seated' in packing && centred(job, packing.seated, forbiddenSeats);
      if (seated) return seated;
      if ('seated' in packing && ++offCentre > mostTries) return packing.seated;
      const stuck = 'stuck' in packing && packing.stuck;
      order = stuck ? [stuck, ...order.filter((body) => body !== stuck)] : random.shuffled(order);
    }
  }
}

/** The order is blurred, so that each seed gives another layout. */
function roughlyLargestFirst(bodies: readonly Body[], random: Random): Body[] {
  return bodies
    .map((body) => {
      const bulk = body.cells.length + body.size[0] * body.size[1];
      return { body, rank: bulk * (100 + random.below(60)) };
    })
    .sort((one, other) => other.rank - one.rank)
    .map(({ body }) => body);
}
