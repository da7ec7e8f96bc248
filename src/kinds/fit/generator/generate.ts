import { tiers, type Tier } from '../../../kit/analysis.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { checkGenerateRequest } from '../../../kit/generate-request.ts';
import type { GenerateRequest, GeneratorField } from '../../../kit/kind.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { rate } from '../../../kit/rating.ts';
import { largestSide, type FitLevel } from '../level.ts';
import { weights } from '../measures.ts';
import { checkOpening } from '../opening/check.ts';
import { scramble } from '../opening/scramble.ts';
import { reference } from '../reference.ts';
import { letteredAsShown } from '../shown.ts';
import { draftOf } from './draft.ts';
import { fewestPieces, rungsFor, usualRung } from './ladder.ts';
import { offsetFrom, steer } from './steer.ts';

const usualSide = 8;

export const generatorFields: readonly GeneratorField[] = [
  { name: 'width', min: 2, max: largestSide, usual: usualSide },
  { name: 'height', min: 2, max: largestSide, usual: usualSide },
];

/** For each tier, a size at which it is common. */
const usualSizes: Record<Tier, { width: number; height: number }> = {
  easy: { width: 5, height: 5 },
  steady: { width: 7, height: 7 },
  tricky: { width: 8, height: 10 },
  hard: { width: 10, height: 12 },
  expert: { width: 10, height: 15 },
};

const drafts = 16;
const layoutsPerCut = 3;
/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChangesPerDraft = 20_000;
const mostChangesPerDraft = 120;

export function generate(request: GenerateRequest, control: Control = unattended): FitLevel {
  checkGenerateRequest({ label: 'Fit', generatorFields }, request);
  const { size, tier, seed } = request;
  const usual = tier ? usualSizes[tier] : { width: usualSide, height: usualSide };
  const { width, height } = size ?? usual;
  const random = seededRandom('fit', width, height, seed);
  const board: FitLevel = { kind: 'fit', rows: height, cols: width, pieces: [] };
  for (const cut of cutsOf(board, tier, random, control)) {
    for (let layout = 0; layout < layoutsPerCut; layout++) {
      const level = scramble(cut, `${seed}/${layout}`, control);
      if (checkOpening(level).length === 0) return letteredAsShown(level);
    }
  }
  const [what, advice] = tier
    ? [`${tier} `, `another tier, or a size nearer ${usual.width}×${usual.height}`]
    : ['', 'another size'];
  throw new InputError(`No ${what}${width}×${height} Fit level was found. Try ${advice}.`);
}

/** A draft that misses the tier sends the next to smaller pieces if too easy, or else larger. */
function* cutsOf(
  board: FitLevel,
  tier: Tier | undefined,
  random: Random,
  control: Control,
): Iterable<FitLevel> {
  const area = board.rows * board.cols;
  const rungs = rungsFor(area);
  if (tier && !sizeAllows(tier, area / rungs[rungs.length - 1].largest)) return;
  const changes = Math.min(mostChangesPerDraft, Math.floor(cellChangesPerDraft / area));
  let rung = usualRung(area, rungs);
  for (let done = 0; done < drafts; done++) {
    control.report({ done, note: 'Trying cuts' });
    const draft = draftOf(board, rungs.slice(rung), random, control);
    if (!draft) continue;
    const cut = tier ? steer(draft, { tier, changes }, random, control) : draft.level;
    if (cut) {
      yield cut;
    } else if (tier) {
      const next = rungs.indexOf(draft.sizes) + Math.sign(offsetFrom(tier, draft.level));
      rung = Math.max(0, Math.min(rungs.length - 1, next));
    }
  }
}

/** The number of pieces is part of the rating, so a very large board cannot be easy. */
function sizeAllows(tier: Tier, leastPieces: number): boolean {
  const scale = Math.max(fewestPieces, Math.ceil(leastPieces));
  const lowest = rate({ weights, reference }, { deduction: 0, peak: 1, scale, sameness: 0 });
  return tiers.indexOf(lowest.tier) <= tiers.indexOf(tier);
}
