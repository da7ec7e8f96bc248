import { mostPieces } from '../level.ts';
import { isSumOfSizes, type PieceSizes } from './partition.ts';

/** The ranges below 4-6 serve small boards, and those above 8-12 very large ones. */
const sizeRanges: readonly PieceSizes[] = [
  [1, 2],
  [2, 3],
  [2, 4],
  [3, 5],
  [4, 6],
  [5, 7],
  [6, 8],
  [7, 10],
  [8, 12],
  [10, 15],
  [13, 20],
  [18, 27],
  [24, 36],
  [32, 48],
  [48, 72],
].map(([smallest, largest]) => ({ smallest, largest }));

/** A level needs a piece for each side of its opening. */
export const fewestPieces = 4;

function expectedPieces(area: number, { smallest, largest }: PieceSizes): number {
  return (2 * area) / (smallest + largest);
}

/** The piece sizes that suit a board, from small to large. */
export function rangesFor(area: number): PieceSizes[] {
  const ranges = sizeRanges.filter(
    (sizes) =>
      isSumOfSizes(area, sizes) &&
      area >= sizes.smallest * fewestPieces &&
      area <= sizes.smallest * mostPieces,
  );
  // Single cells are a last resort.
  return ranges.length > 1 ? ranges.filter(({ smallest }) => smallest > 1) : ranges;
}

/** The range at which a board starts: 4-6 cells, or the nearest that gives it enough pieces. */
export function usualRange(area: number, ranges: readonly PieceSizes[]): number {
  const suits = (sizes: PieceSizes): boolean =>
    sizes.smallest <= 4 && expectedPieces(area, sizes) >= fewestPieces + 1;
  return Math.max(0, ranges.findLastIndex(suits));
}
