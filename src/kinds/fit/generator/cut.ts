import {
  cellsOf,
  describeCell,
  inReadingOrder,
  regionsOf,
  shapeOf,
  type Cell,
} from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { conflictAmong, LockConflict, lockOf } from '../../../kit/design/locks.ts';
import { InputError } from '../../../kit/errors.ts';
import type { Random } from '../../../kit/random.ts';
import { counted, listed } from '../../../kit/words.ts';
import { findBrokenPieces, findCoverFaults } from '../findings/cut.ts';
import { mostPieces, type FitLevel, type Piece } from '../level.ts';
import { lockedPieces } from '../locks.ts';
import { freeIds, outlineOf, turnCount, withoutGiven } from '../shape.ts';
import { countTilings, defaultBudget } from '../solver/tilings.ts';
import { isSumOfSizes, Partition, type PieceSizes } from './partition.ts';
import { placedAtRandom } from './placing.ts';

/** In cells visited, so that every machine gives up at the same point. */
const stepsFor = (area: number): number => 1_000_000 + 10_000 * area;
const triesWithHand = 200;

/** Cuts the outline at random, but for the locked pieces, into pieces with homes and no seats. */
export function autoCut(
  level: FitLevel,
  sizes: PieceSizes,
  random: Random,
  control: Control = unattended,
): FitLevel {
  const locked = lockedPieces(level);
  const cells = cellsBeside(level, locked);
  if (locked.length > 0) refuseLocked(level, locked, sizes);
  if (locked.length > 0 && cells.length === 0) {
    throw new InputError('Locked pieces cover the whole board, so there is nothing to cut.');
  }
  refuseIfHopeless(cells, sizes);
  const hand = locked.filter(({ home }) => !home);
  for (let tries = hand.length > 0 ? triesWithHand : 1; tries > 0; tries--) {
    const homed = placedAtRandom(level, hand, cells, random);
    if (!homed) continue;
    const kept = [...locked.filter(({ home }) => home), ...homed];
    const rest = cellsBeside(level, kept);
    const partition = new Partition(rest);
    if (!partition.freeAreas().every((area) => isSumOfSizes(area, sizes))) continue;
    const largest = Math.min(sizes.largest, rest.length);
    const most = mostPieces - kept.length;
    const limits = { ...sizes, largest, most, steps: stepsFor(rest.length) / tries };
    const groups = partition.find(limits, random, control);
    if (groups) return { ...level, pieces: [...kept, ...piecesOf(groups, kept)] };
  }
  throw new InputError(
    `No way was found to cut this outline into ${described(sizes)}${hand[0] ? ' around the locked ones' : ''}. Allow a wider range of sizes.`,
  );
}

/** The board's cells that none of `pieces` has as its home, in reading order. */
export function cellsBeside(level: FitLevel, pieces: readonly Piece[]): Cell[] {
  const given = pieces.filter(({ home }) => home).map((piece) => ({ ...piece, given: true }));
  return cellsOf(outlineOf(withoutGiven({ ...level, pieces: given })));
}

/** Throws a `LockConflict` if no cut into those sizes can keep the locked pieces. */
export function refuseLocked(level: FitLevel, locked: Piece[], sizes?: PieceSizes): void {
  const refuseIf = (isImpossible: (pieces: Piece[]) => boolean, why: string): void => {
    if (!isImpossible(locked) || isImpossible([])) return;
    const ids = conflictAmong(locked, isImpossible).map(({ id }) => id);
    throw new LockConflict(
      `Locked ${ids.length > 1 ? 'pieces' : 'piece'} ${listed(ids)} cannot be kept: ${why}. Change or unlock ${ids.length > 1 ? 'one of them' : 'it'}.`,
      ids.map((id) => lockOf('piece', id)),
    );
  };
  refuseIf((pieces) => findBrokenPieces({ ...level, pieces }).length > 0, 'its cells must join');
  refuseIf(
    (pieces) => findCoverFaults({ ...level, pieces }).some(({ code }) => code !== 'uncovered'),
    'pieces must lie apart, and on the board',
  );
  refuseIf((pieces) => {
    const cells = cellsBeside(level, pieces);
    const shapes = pieces.filter(({ home }) => !home).map(({ shape }) => shape);
    const spare = cells.length - shapes.flatMap((shape) => cellsOf(shape)).length;
    if (spare < 0 || shapes.length === 0) return spare < 0;
    const problem = {
      outline: shapeOf(cells).shape,
      shapes: [...shapes, ...Array<string[]>(spare).fill(['#'])],
      turns: turnCount(level),
    };
    const search = { budget: defaultBudget, keep: 0, stopAt: 1, control: unattended };
    const { count, exact } = countTilings(problem, search);
    return count === 0 && exact;
  }, 'the board has no room for that');
  if (!sizes || locked.some(({ home }) => !home)) return;
  refuseIf(
    (pieces) => regionsOf(cellsBeside(level, pieces)).some((it) => !isSumOfSizes(it.length, sizes)),
    `a part of the board is then left that ${described(sizes)} cannot fill`,
  );
}

/** Each group has its cells in reading order. The new pieces take ids that `others` do not have. */
export function piecesOf(groups: readonly Cell[][], others: readonly Piece[] = []): Piece[] {
  const free = freeIds(
    others.map(({ id }) => id),
    groups.length,
  );
  return groups
    .toSorted(([a], [b]) => inReadingOrder(a, b))
    .map((group, index) => {
      const { shape, at } = shapeOf(group);
      return { id: free[index], shape, home: [at[0], at[1]] };
    });
}

export function refuseIfHopeless(cells: readonly Cell[], sizes: PieceSizes): void {
  const regions = regionsOf(cells);
  const { smallest, largest } = sizes;
  if (!Number.isInteger(smallest) || !Number.isInteger(largest) || smallest < 1) {
    throw new InputError('The size of a piece is a whole number of cells, from 1.');
  }
  if (smallest > largest) {
    throw new InputError(`The smallest size, ${smallest}, is above the largest, ${largest}.`);
  }
  if (regions.length === 0) throw new InputError('The board has no cells to cut.');
  for (const region of regions) {
    const area = region.length;
    if (isSumOfSizes(area, sizes)) continue;
    const subject =
      regions.length > 1 ? `The part of the board at ${describeCell(region[0])}` : 'The board';
    throw new InputError(
      `${subject} has ${counted(area, 'cell')}, which ${described(sizes)} cannot add up to.`,
    );
  }
  const needed = sumOf(regions.map(({ length }) => Math.ceil(length / largest)));
  if (needed > mostPieces) {
    const advice = regions.length > mostPieces ? 'Join some of its parts' : 'Allow larger pieces';
    throw new InputError(
      `The board needs at least ${needed} ${described(sizes)}, but a level has at most ${mostPieces}. ${advice}.`,
    );
  }
}

function described({ smallest, largest }: PieceSizes): string {
  return `pieces of ${smallest === largest ? '' : `${smallest} to `}${counted(largest, 'cell')}`;
}
