import { tiers, type Tier } from '../../../kit/analysis.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { checkGenerateRequest } from '../../../kit/generate-request.ts';
import type { GenerateRequest, GeneratorField } from '../../../kit/kind.ts';
import { seededRandom } from '../../../kit/random.ts';
import { rate } from '../../../kit/rating.ts';
import { largestSide, type TentsLevel } from '../level.ts';
import { scaleOf, weights } from '../measures.ts';
import { reference } from '../reference.ts';
import { Draft } from './draft.ts';
import { usualTrees } from './layout.ts';
import type { Reach } from './quick-logic.ts';
import { steer } from './steer.ts';

const usualSide = 10;

export const generatorFields: readonly GeneratorField[] = [
  { name: 'width', min: 1, max: largestSide, usual: usualSide },
  { name: 'height', min: 1, max: largestSide, usual: usualSide },
];

/** For each tier: a side at which it is common, and the logic that its first draft may need. */
const starts: Record<Tier, { side: number; reach: Reach }> = {
  easy: { side: 7, reach: 'direct' },
  steady: { side: 9, reach: 'runs' },
  tricky: { side: 10, reach: 'alongside' },
  hard: { side: 12, reach: 'alongside' },
  expert: { side: 15, reach: 'alongside' },
};

const drafts = 12;
/** The first drafts show every clue, since some formats cannot hold a hidden one. */
const draftsWithEveryClue = 3;
/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChangesPerDraft = 40_000;
const mostChangesPerDraft = 400;

export function generate(request: GenerateRequest, control: Control = unattended): TentsLevel {
  checkGenerateRequest({ label: 'Tents', generatorFields }, request);
  const { size, tier, seed } = request;
  const { side, reach } = tier ? starts[tier] : { side: usualSide, reach: 'alongside' as const };
  const { width, height } = size ?? { width: side, height: side };
  const random = seededRandom('tents', width, height, seed);
  const changes = Math.min(mostChangesPerDraft, Math.floor(cellChangesPerDraft / (width * height)));
  const isHopeless = tier !== undefined && !sizeAllows(tier, width, height);
  for (let attempt = 0; attempt < drafts && !isHopeless; attempt++) {
    control.report({ done: attempt, note: 'Trying layouts' });
    const draft = new Draft(width, height, random, control);
    if (!draft.plant() || !draft.repair(reach)) continue;
    const mayHideClues = attempt >= draftsWithEveryClue;
    if (!tier || steer(draft, { tier, changes, mayHideClues }, random, control)) {
      return draft.toLevel();
    }
  }
  const [what, advice] = tier
    ? [`${tier} `, `another tier, or a size nearer ${side}×${side}`]
    : ['', 'another size'];
  throw new InputError(`No ${what}${width}×${height} Tents level was found. Try ${advice}.`);
}

/** Size is part of the rating, so a small board cannot reach the top tier however hard it is. */
function sizeAllows(tier: Tier, width: number, height: number): boolean {
  const scale = scaleOf(usualTrees(width, height), width * height);
  const rankAt = (logic: number): number =>
    tiers.indexOf(rate({ weights, reference }, { deduction: logic, peak: logic, scale }).tier);
  return rankAt(0) <= tiers.indexOf(tier) && tiers.indexOf(tier) <= rankAt(Infinity);
}
