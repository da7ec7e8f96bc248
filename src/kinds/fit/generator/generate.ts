import type { Tier } from '../../../kit/analysis.ts';
import { clamped } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import {
  generatorOf,
  sizeOption,
  sizeWording,
  type GenerateRequest,
  type GeneratorPlan,
} from '../../../kit/generator.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { seededRandom } from '../../../kit/random.ts';
import { largestSide, type FitLevel } from '../level.ts';
import { checkOpening } from '../opening/check.ts';
import { scramble } from '../opening/scramble.ts';
import { letteredAsShown } from '../shown.ts';
import { draftOf } from './draft.ts';
import { nudgeToTier, riseTo } from './nudge.ts';
import { rangesFor, usualRange } from './piece-sizes.ts';

const usualSide = 8;

export const generatorOptions = [sizeOption({ min: 2, max: largestSide, usual: usualSide })];

/** For each tier, a size at which it is common. */
const usualSizes: Record<Tier, GridSize> = {
  easy: { width: 5, height: 5 },
  steady: { width: 6, height: 6 },
  tricky: { width: 7, height: 7 },
  hard: { width: 7, height: 9 },
  expert: { width: 8, height: 10 },
};

const drafts = 16;
const layoutsPerCut = 3;
/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChangesPerDraft = 1500;
const mostChangesPerDraft = 60;

export const generate = generatorOf({ label: 'Fit', generatorOptions }, planOf);

function planOf(
  { size, tier, seed }: GenerateRequest<{ size?: GridSize }>,
  control: Control,
): GeneratorPlan<FitLevel> {
  const usual = tier ? usualSizes[tier] : { width: usualSide, height: usualSide };
  const { width, height } = size ?? usual;
  const random = seededRandom('fit', width, height, seed);
  const board: FitLevel = { kind: 'fit', rows: height, cols: width, pieces: [] };
  const area = width * height;
  const changes = Math.min(mostChangesPerDraft, Math.floor(cellChangesPerDraft / area));
  const ranges = rangesFor(area);
  let first = usualRange(area, ranges);
  return {
    ...sizeWording('Fit', { width, height }, usual),
    note: 'Trying cuts',
    drafts,
    tryDraft(): FitLevel | undefined {
      const draft = draftOf(board, ranges.slice(first), random, control);
      if (!draft) return undefined;
      if (!tier) return laidOut(draft.level, seed, control);
      const cut = nudgeToTier(draft, { tier, changes }, random, control);
      if (cut) return laidOut(cut, seed, control);
      // The next draft gets smaller pieces if this one was too easy, and else larger ones.
      const next = ranges.indexOf(draft.sizes) - Math.sign(riseTo(tier, draft.level, control));
      first = clamped(next, 0, ranges.length - 1);
      return undefined;
    },
  };
}

/** The cut with an opening that has no finding, if a few scrambles give one. */
function laidOut(cut: FitLevel, seed: string, control: Control): FitLevel | undefined {
  for (let layout = 0; layout < layoutsPerCut; layout++) {
    const level = scramble(cut, `${seed}/${layout}`, control);
    if (checkOpening(level).length === 0) return letteredAsShown(level);
  }
  return undefined;
}
