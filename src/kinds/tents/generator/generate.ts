import type { Tier } from '../../../kit/analysis.ts';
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
import { largestSide, type TentsLevel } from '../level.ts';
import { Draft } from './draft.ts';
import { nudgeToTier } from './nudge.ts';
import type { Reasoning } from './quick-logic.ts';

const usualSide = 10;

export const generatorOptions = [sizeOption({ min: 1, max: largestSide, usual: usualSide })];

/** For each tier: a side at which it is common, and the logic that its first draft may need. */
const starts: Record<Tier, { side: number; reasoning: Reasoning }> = {
  easy: { side: 7, reasoning: 'direct' },
  steady: { side: 9, reasoning: 'runs' },
  tricky: { side: 10, reasoning: 'alongside' },
  hard: { side: 12, reasoning: 'alongside' },
  expert: { side: 15, reasoning: 'alongside' },
};

const drafts = 12;
/** The first drafts show every clue, since some formats cannot hold a hidden one. */
const draftsWithEveryClue = 3;
/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChangesPerDraft = 40_000;
const mostChangesPerDraft = 400;

export const generate = generatorOf({ label: 'Tents', generatorOptions }, planOf);

function planOf(
  { size, tier, seed }: GenerateRequest<{ size?: GridSize }>,
  control: Control,
): GeneratorPlan<TentsLevel> {
  const { side, reasoning } = tier
    ? starts[tier]
    : { side: usualSide, reasoning: 'alongside' as const };
  const usual = { width: side, height: side };
  const { width, height } = size ?? usual;
  const random = seededRandom('tents', width, height, seed);
  const changes = Math.min(mostChangesPerDraft, Math.floor(cellChangesPerDraft / (width * height)));
  return {
    ...sizeWording('Tents', { width, height }, usual),
    note: 'Trying layouts',
    drafts,
    tryDraft(index): TentsLevel | undefined {
      const draft = new Draft(width, height, random, control);
      if (!draft.plant() || !draft.repair(reasoning)) return undefined;
      const mayHideClues = index >= draftsWithEveryClue;
      const isMet = !tier || nudgeToTier(draft, { tier, changes, mayHideClues }, random, control);
      return isMet ? draft.toLevel() : undefined;
    },
  };
}
