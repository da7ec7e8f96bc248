import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import type { Random } from '../../../kit/random.ts';
import { counted } from '../../../kit/words.ts';
import { mostPieces, type FitLevel, type Piece } from '../level.ts';
import { outlineOf, pieceId } from '../shape.ts';
import { isSumOfSizes, Partition, type PieceSizes } from './partition.ts';

/** In cells visited, so that every machine gives up at the same point. */
const stepsFor = (area: number): number => 1_000_000 + 10_000 * area;

/** Replaces the level's pieces by a random cut of its outline, with homes and no seats. */
export function autoCut(
  level: FitLevel,
  sizes: PieceSizes,
  random: Random,
  control: Control = unattended,
): FitLevel {
  const cells = cellsOf(outlineOf(level));
  const partition = new Partition(cells);
  refuseIfHopeless(partition.patches(), sizes);
  const largest = Math.min(sizes.largest, cells.length);
  const limits = { ...sizes, largest, most: mostPieces, steps: stepsFor(cells.length) };
  const groups = partition.find(limits, random, control);
  if (groups) return { ...level, pieces: piecesOf(groups) };
  throw new InputError(
    `No way was found to cut this outline into ${described(sizes)}. Allow a wider range of sizes.`,
  );
}

/** Each group has its cells in reading order. */
export function piecesOf(groups: readonly Cell[][]): Piece[] {
  return groups
    .toSorted(([a], [b]) => a[0] - b[0] || a[1] - b[1])
    .map((group, index) => {
      const { shape, at } = shapeOf(group);
      return { id: pieceId(index), shape, home: [at[0], at[1]] };
    });
}

function refuseIfHopeless(regions: { first: Cell; area: number }[], sizes: PieceSizes): void {
  const { smallest, largest } = sizes;
  if (!Number.isInteger(smallest) || !Number.isInteger(largest) || smallest < 1) {
    throw new InputError('The size of a piece is a whole number of cells, from 1.');
  }
  if (smallest > largest) {
    throw new InputError(`The smallest size, ${smallest}, is above the largest, ${largest}.`);
  }
  if (regions.length === 0) throw new InputError('The board has no cells to cut.');
  for (const { first, area } of regions) {
    if (isSumOfSizes(area, sizes)) continue;
    const subject =
      regions.length > 1
        ? `The part of the board at row ${first[0] + 1}, column ${first[1] + 1}`
        : 'The board';
    throw new InputError(
      `${subject} has ${counted(area, 'cell')}, which ${described(sizes)} cannot add up to.`,
    );
  }
  const needed = regions.reduce((sum, { area }) => sum + Math.ceil(area / largest), 0);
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
