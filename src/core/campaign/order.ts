/**
 * Fills a campaign slot by slot. Each slot has an aim, taken from the ratings still unplayed, and
 * gets the qualifying level nearest to it. When none qualifies, rules are relaxed one at a time.
 */
import { groupedBy } from '../../kit/collections.ts';
import { unattended, type Control } from '../../kit/control.ts';
import { seededRandom } from '../../kit/random.ts';
import { copiesThatCount, canContinueAfter } from './can-continue.ts';
import { aimOf, calibrationStages, isWithinSteps, type Aim } from './curve.ts';
import { isRated, type Entry, type RatedEntry } from './entry.ts';
import { explanationOf } from './explain.ts';
import { criteriaOf, ladderOf, type Relaxation, type Situation } from './ladder.ts';
import { Stock } from './stock.ts';

export interface Slot {
  id: string;
  tone: Aim['tone'] | 'Pinned' | 'Unrated';
  relaxed: Relaxation[];
  explanation: string;
}

const runnersUp = 2;
/** How far above the lowest rating that still rises a calibration stage may be. */
const calibrationReach = 0.5;

const fixedExplanations = {
  Pinned: 'It is pinned, so it keeps its stage.',
  Unrated: 'It has no rating, so it comes after the rated levels.',
};

/** The result depends on the places of pinned entries, but not on the order of the rated others. */
export function orderCampaign(entries: readonly Entry[], control: Control = unattended): Slot[] {
  const loose = entries.filter(({ isPinned }) => !isPinned);
  const rated = loose.filter(isRated).sort((a, b) => (a.id < b.id ? -1 : 1));
  const unrated = loose.filter((entry) => !isRated(entry));
  const stages = entries.map((entry) => (entry.isPinned ? entry : undefined));
  const open = [...stages.keys()].filter((index) => !stages[index]);
  open.splice(rated.length).forEach((index, place) => (stages[index] = unrated[place]));
  const length = entries.length - unrated.length;

  const unplayed = rated.map(({ rating }) => rating.overall).sort((a, b) => a - b);
  const stock = new Stock(seededRandom('campaign').shuffled(rated));
  const reserved = reserveBesidePins(stages, open, stock, unplayed);
  const pins = [...stages.keys()].filter((index) => stages[index]?.rating).reverse();
  const isGentle = gentleAmong(rated);

  return stages.map((fixed, index): Slot => {
    control.checkpoint();
    if (index % 100 === 0) control.report({ done: index, total: stages.length });
    if (pins.at(-1) === index) pins.pop();
    if (fixed) {
      const tone = fixed.isPinned ? 'Pinned' : 'Unrated';
      return { id: fixed.id, tone, relaxed: [], explanation: fixedExplanations[tone] };
    }
    const kept = reserved.get(index);
    if (kept) stock.add(kept);
    const recent = [stages[index - 1], stages[index - 2]].filter((entry) => entry !== undefined);
    const pinAt = pins.at(-1) ?? -1;
    const pinRating = stages[pinAt]?.rating;
    const pin = pinRating ? { rating: pinRating.overall, steps: pinAt - index } : undefined;
    const laterSlots = open.slice(0, calibrationStages).filter((at) => at > index);
    const aim =
      index < calibrationStages
        ? calibrationAim(stock, recent[0], laterSlots.filter((at) => at < calibrationStages).length)
        : aimOf(index, Math.max(length, index + 1), (share) => quantileOf(unplayed, share));

    // A pinned stage resets the rating, so looking ahead is of use only after the last one.
    const canContinue = pin
      ? (): boolean => true
      : canContinueAfter(recent[0]?.rating?.overall, stock.ratings(copiesThatCount));
    const { found, relaxed } = choose(stock, { aim, recent, pin, isGentle, canContinue });
    const [chosen] = found;
    stages[index] = chosen;
    stock.remove(chosen);
    unplayed.splice(unplayed.indexOf(chosen.rating.overall), 1);
    const explanation = explanationOf(aim, found, relaxed);
    return { id: chosen.id, tone: aim.tone, relaxed, explanation };
  });
}

/** The last try relaxes every rule, so some level is always found. */
function choose(
  stock: Stock,
  situation: Situation,
): { found: RatedEntry[]; relaxed: Relaxation[] } {
  for (const relaxed of ladderOf(situation)) {
    const found = stock.nearest(criteriaOf(situation, relaxed), 1 + runnersUp);
    if (found.length > 0) return { found, relaxed };
  }
  throw new Error('A campaign slot was left without a level.');
}

/** Just above the stage before, and low enough that the later calibration stages can still rise. */
function calibrationAim(stock: Stock, previous: Entry | undefined, laterSlots: number): Aim {
  const floor = previous?.rating?.overall ?? -1;
  const ratings = stock.ratings();
  const rising = ratings.filter((rating) => rating > floor);
  // Where the ratings are too few to rise throughout, an equal one comes now and not at the end.
  const mustRepeat = rising.length <= laterSlots && ratings.includes(floor);
  const target = mustRepeat ? floor : (rising.at(0) ?? floor);
  const high = Math.min(target + calibrationReach, rising.at(-1 - laterSlots) ?? target);
  return { tone: 'Calibration', target, low: target, high, band: 0 };
}

/** Sets a level aside for each slot beside a pin, so that earlier slots cannot use up all that fit. */
function reserveBesidePins(
  stages: readonly (Entry | undefined)[],
  open: readonly number[],
  stock: Stock,
  ratings: readonly number[],
): Map<number, RatedEntry> {
  const reserved = new Map<number, RatedEntry>();
  for (const index of open) {
    const [before, after] = [stages[index - 1]?.rating, stages[index + 1]?.rating];
    if (!before && !after) continue;
    const [entry] = stock.nearest(
      {
        target: quantileOf(ratings, index / stages.length),
        allowsRating: (rating) =>
          isWithinSteps(before?.overall ?? rating, rating) &&
          isWithinSteps(rating, after?.overall ?? rating),
        canContinue: () => true,
        allowsLevel: () => true,
        penaltyOf: () => 0,
      },
      1,
    );
    if (!entry) continue;
    stock.remove(entry);
    reserved.set(index, entry);
  }
  return reserved;
}

/** A gentle level is at or below the median of its kind in the pack, in both length and deduction. */
function gentleAmong(entries: readonly RatedEntry[]): Situation['isGentle'] {
  const figuresOf = ({ rating }: RatedEntry): number[] => [
    rating.length,
    rating.dimensions.deduction ?? 0,
  ];
  const gentle = groupedBy(entries, ({ kind }) => kind).flatMap((ofKind) => {
    const medians = [0, 1].map((at) =>
      quantileOf(
        ofKind.map((entry) => figuresOf(entry)[at]).sort((a, b) => a - b),
        0.5,
      ),
    );
    return ofKind.filter((entry) => figuresOf(entry).every((figure, at) => figure <= medians[at]));
  });
  const ids = new Set(gentle.map(({ id }) => id));
  return ({ id }) => ids.has(id);
}

function quantileOf(sorted: readonly number[], share: number): number {
  return sorted[Math.round(share * (sorted.length - 1))];
}
