import { tiers, type Tier } from '../../../kit/analysis.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { checkGenerateRequest } from '../../../kit/generate-request.ts';
import type { GenerateRequest, GeneratorField } from '../../../kit/kind.ts';
import { seededRandom } from '../../../kit/random.ts';
import { rate } from '../../../kit/rating.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { measuresOf, weights } from '../measures.ts';
import { reference } from '../reference.ts';
import { draftOf, hasFewSolutions, styles } from './draft.ts';

const usualCount = 4;

export const generatorFields: readonly GeneratorField[] = [
  { name: 'pieces', min: 1, max: 10, usual: usualCount },
];

/** For each tier, a number of pieces at which it is common. */
const usualCounts: Record<Tier, number> = { easy: 2, steady: 3, tricky: 4, hard: 6, expert: 7 };

/** Long queues get fewer drafts, so that a hopeless request ends soon at any length. */
const piecesDrafted = 3000;
const mostDrafts = 300;

export function generate(request: GenerateRequest, control: Control = unattended): StackLevel {
  checkGenerateRequest({ label: 'Stack', generatorFields }, request);
  const { tier, seed } = request;
  const usual = tier ? usualCounts[tier] : usualCount;
  const count = request.pieces ?? usual;
  const random = seededRandom('stack', count, tier ?? '', seed);
  let style = tier ? tiers.indexOf(tier) : random.below(styles.length);
  const drafts =
    tier && !countAllows(tier, count) ? 0 : Math.min(mostDrafts, piecesDrafted / count);
  for (let done = 0; done < drafts; done++) {
    control.report({ done, note: 'Trying fields' });
    const draft = draftOf(count, styles[style], random, control);
    if (!draft) continue;
    const rating = rate({ weights, reference }, measuresOf(draft.walk));
    const miss = tier ? tiers.indexOf(tier) - tiers.indexOf(rating.tier) : 0;
    if (miss === 0 && hasFewSolutions(draft.level, control)) return draft.level;
    style = Math.max(0, Math.min(styles.length - 1, style + Math.sign(miss)));
  }
  const [what, advice] = tier
    ? [`${tier} `, `another tier, or about ${counted(usual, 'piece')}`]
    : ['', 'another seed'];
  throw new InputError(
    `No ${what}Stack level of ${counted(count, 'piece')} was found. Try ${advice}.`,
  );
}

/** The number of pieces is part of the rating, so it rules out some tiers whatever the field. */
function countAllows(tier: Tier, scale: number): boolean {
  const rankWith = (rest: number): number => {
    const measures = { scale, technique: rest, deduction: rest, peak: rest };
    return tiers.indexOf(rate({ weights, reference }, measures).tier);
  };
  return rankWith(0) <= tiers.indexOf(tier) && tiers.indexOf(tier) <= rankWith(Infinity);
}
