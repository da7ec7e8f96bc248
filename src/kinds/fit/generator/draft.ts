/** Cuts that are fit to be levels: enough pieces, and few tilings. */
import { unattended, type Control } from '../../../kit/control.ts';
import { attempt, InputError } from '../../../kit/errors.ts';
import { firstSuccesses } from '../../../kit/generator.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { Measures } from '../../../kit/rating.ts';
import type { FitLevel } from '../level.ts';
import { measuresOf } from '../rating.ts';
import { problemOf } from '../solution.ts';
import { countTilings } from '../solver/tilings.ts';
import { walkOf } from '../walk.ts';
import { autoCut } from './cut.ts';
import type { PieceSizes } from './partition.ts';
import { fewestPieces, rangesFor, usualRange } from './piece-sizes.ts';

export interface Draft {
  level: FitLevel;
  sizes: PieceSizes;
}

const mostTilings = 100;
/** Well within the budget of an analysis, which therefore gives the exact count. */
const budget = 100_000;
const cutsPerRange = 2;

/** The first sound cut, with ever larger pieces while there are too many tilings. */
export function draftOf(
  board: FitLevel,
  ranges: readonly PieceSizes[],
  random: Random,
  control: Control,
): Draft | undefined {
  for (const sizes of ranges) {
    for (let cut = 0; cut < cutsPerRange; cut++) {
      const level = attempt(() => autoCut(board, sizes, random, control));
      if (!(level instanceof InputError) && isSound(level, control)) return { level, sizes };
    }
  }
  return undefined;
}

export function isSound(level: FitLevel, control: Control): boolean {
  if (level.pieces.length < fewestPieces) return false;
  const { count, exact } = countTilings(problemOf(level), {
    budget,
    keep: 0,
    stopAt: mostTilings + 1,
    // The progress of one count among many would only mislead.
    control: { ...unattended, checkpoint: () => control.checkpoint() },
  });
  return exact && count <= mostTilings;
}

const libraryCutsPerSize = 25;

/** The reference library's boards: upright, 3×3 to 10×17, and at most twice as tall as wide. */
export function librarySizes(): GridSize[] {
  const sizes = [];
  for (let width = 3; width <= 10; width++) {
    for (let height = width; height <= Math.min(2 * width, 17); height++) {
      sizes.push({ width, height });
    }
  }
  return sizes;
}

export function referenceLibrary(): Measures[] {
  return librarySizes().flatMap(({ width, height }) => {
    const board: FitLevel = { kind: 'fit', rows: height, cols: width, pieces: [] };
    const ranges = rangesFor(width * height);
    const fromUsual = ranges.slice(usualRange(width * height, ranges));
    const random = seededRandom('fit reference', width, height);
    const drafts = firstSuccesses(libraryCutsPerSize, () =>
      draftOf(board, fromUsual, random, unattended),
    );
    return drafts.map(({ level }) => measuresOf(level, walkOf(level)));
  });
}
