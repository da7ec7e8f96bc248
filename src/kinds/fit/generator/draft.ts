/** Cuts that are fit to be levels: enough pieces, and few tilings. */
import type { Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { attempt } from '../../../kit/formats/attempt.ts';
import type { Random } from '../../../kit/random.ts';
import type { FitLevel } from '../level.ts';
import { problemOf } from '../solution.ts';
import { countTilings } from '../solver/tilings.ts';
import { autoCut } from './cut.ts';
import { fewestPieces } from './ladder.ts';
import type { PieceSizes } from './partition.ts';

export interface Draft {
  level: FitLevel;
  sizes: PieceSizes;
}

const mostTilings = 100;
/** Well within the budget of an analysis, which therefore gives the exact count. */
const budget = 100_000;
const cutsPerRung = 2;

/** The first sound cut, going up the `rungs` to larger pieces while there are too many tilings. */
export function draftOf(
  board: FitLevel,
  rungs: readonly PieceSizes[],
  random: Random,
  control: Control,
): Draft | undefined {
  for (const sizes of rungs) {
    for (let cut = 0; cut < cutsPerRung; cut++) {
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
    control: quiet(control),
  });
  return exact && count <= mostTilings;
}

/** The progress of one count among many would only mislead. */
function quiet(control: Control): Control {
  return { checkpoint: () => control.checkpoint(), report: () => undefined };
}
