import { mostPieces } from '../level.ts';
import { isSumOfSizes, type PieceSizes } from './partition.ts';

/** The rungs below 4-6 serve small boards, and those above 8-12 very large ones. */
const ladder: readonly PieceSizes[] = [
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

/** One for each side of the opening. */
export const fewestPieces = 4;

function expectedPieces(area: number, { smallest, largest }: PieceSizes): number {
  return (2 * area) / (smallest + largest);
}

/** The piece sizes that suit a board, from small to large. */
export function rungsFor(area: number): PieceSizes[] {
  const rungs = ladder.filter(
    (sizes) =>
      isSumOfSizes(area, sizes) &&
      area >= sizes.smallest * fewestPieces &&
      area <= sizes.smallest * mostPieces,
  );
  // Single cells are a last resort.
  return rungs.length > 1 ? rungs.filter(({ smallest }) => smallest > 1) : rungs;
}

/** The rung at which a board starts: 4-6 cells, or the nearest that gives it enough pieces. */
export function usualRung(area: number, rungs: readonly PieceSizes[]): number {
  const suits = (sizes: PieceSizes): boolean =>
    sizes.smallest <= 4 && expectedPieces(area, sizes) >= fewestPieces + 1;
  return Math.max(0, rungs.findLastIndex(suits));
}
