/** Cuts that are fit to be levels: enough pieces, and few tilings. */
import { unattended, type Control } from '../../../kit/control.ts';
import { attempt, InputError } from '../../../kit/errors.ts';
import { firstSuccesses } from '../../../kit/generator.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { Demands } from '../../../kit/rating.ts';
import type { FitLevel } from '../level.ts';
import { measure } from '../rating/rating.ts';
import { problemOf } from '../solution.ts';
import { countTilings } from '../solver/tilings.ts';
import { autoCut } from './cut.ts';
import type { PieceSizes } from './partition.ts';
import { fewestPieces, rangesFor, usualRange } from './piece-sizes.ts';

export const mostTilings = 100;
/** Well within the budget of an analysis, which therefore gives the exact count. */
export const stepsPerCount = 100_000;
export const cutsPerRange = 2;

/** The first sound cut, with ever larger pieces while there are too many tilings. */
function soundCut(
  board: FitLevel,
  ranges: readonly PieceSizes[],
  random: Random,
  control: Control,
): FitLevel | undefined {
  for (const sizes of ranges) {
    for (let cut = 0; cut < cutsPerRange; cut++) {
      const level = attempt(() => autoCut(board, sizes, random, control));
      if (!(level instanceof InputError) && isSound(level, control)) return level;
    }
  }
  return undefined;
}

function isSound(level: FitLevel, control: Control): boolean {
  if (level.pieces.length < fewestPieces) return false;
  const { count, exact } = countTilings(problemOf(level), {
    budget: stepsPerCount,
    keep: 0,
    stopAt: mostTilings + 1,
    // The progress of one count among many would only mislead.
    control: { ...unattended, checkpoint: () => control.checkpoint() },
  });
  return exact && count <= mostTilings;
}

const libraryCutsPerSize = 75;

/** Cuts of the boards that people usually play: from 5 to 8 cells wide, and as high or one more. */
export function referenceLibrary(): Demands[] {
  const sizes = [5, 6, 7, 8].flatMap((cols) => [0, 1].map((more) => ({ cols, rows: cols + more })));
  return sizes.flatMap(({ rows, cols }) => {
    const board: FitLevel = { kind: 'fit', rows, cols, pieces: [] };
    const ranges = rangesFor(rows * cols);
    const fromUsual = ranges.slice(usualRange(rows * cols, ranges));
    const random = seededRandom('fit reference', cols, rows);
    const drafts = firstSuccesses(libraryCutsPerSize, () =>
      soundCut(board, fromUsual, random, unattended),
    );
    return drafts.map((level) => measure(level, unattended).demands);
  });
}
