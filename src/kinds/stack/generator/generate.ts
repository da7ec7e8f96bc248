import { tiers, type Tier } from '../../../kit/analysis.ts';
import { clamped } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import {
  generatorOf,
  type GenerateRequest,
  type GeneratorOption,
  type GeneratorPlan,
} from '../../../kit/generator.ts';
import { seededRandom } from '../../../kit/random.ts';
import { distanceToTier } from '../../../kit/rating.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { ratingOf } from '../rating/rating.ts';
import { draftOf, hasFewSolutions, styles } from './draft.ts';

const usualCount = 4;

export const generatorOptions: readonly GeneratorOption[] = [
  {
    name: 'pieces',
    noun: 'number of pieces',
    fields: [{ name: 'pieces', min: 1, max: 10, usual: usualCount }],
    argument: { placeholder: 'number', help: 'the number of pieces, for a kind that has them' },
  },
];

/** For each tier, a number of pieces at which it is common. */
const usualCounts: Record<Tier, number> = { easy: 2, steady: 3, tricky: 4, hard: 6, expert: 7 };

/** Long queues get fewer drafts, so that a hopeless request ends soon at any length. */
const piecesDrafted = 3000;
const mostDrafts = 300;

export const generate = generatorOf({ label: 'Stack', generatorOptions }, planOf);

function planOf(
  { pieces, tier, seed }: GenerateRequest<{ pieces?: number }>,
  control: Control,
): GeneratorPlan<StackLevel> {
  const usual = tier ? usualCounts[tier] : usualCount;
  const count = pieces ?? usual;
  const random = seededRandom('stack', count, tier ?? '', seed);
  let style = tier ? tiers.indexOf(tier) : random.below(styles.length);
  return {
    subject: `Stack level of ${counted(count, 'piece')}`,
    advice: { untiered: 'another seed', tiered: `about ${counted(usual, 'piece')}` },
    note: 'Trying fields',
    drafts: Math.min(mostDrafts, piecesDrafted / count),
    tryDraft(): StackLevel | undefined {
      const draft = draftOf(count, styles[style], random, control);
      if (!draft) return undefined;
      const rise = tier
        ? distanceToTier(ratingOf(draft.level, draft.solution, control).rating, tier)
        : 0;
      style = clamped(style + Math.sign(rise), 0, styles.length - 1);
      return rise === 0 && hasFewSolutions(draft.level, control) ? draft.level : undefined;
    },
  };
}
