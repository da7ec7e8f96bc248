/** What a slot demands of a level, and the order in which it gives those demands up. */
import { isWithinSteps, tolerance, type Aim } from './curve.ts';
import type { Entry, RatedEntry } from './entry.ts';
import type { Criteria } from './stock.ts';

export type Relaxation = 'size' | 'gentle' | 'widened' | 'window' | 'rising' | 'pin' | 'steps';

export interface Situation {
  aim: Aim;
  /** The two stages before, nearest first. */
  recent: readonly Entry[];
  /** The next pinned stage that has a rating, and how many steps away it is. */
  pin?: { rating: number; steps: number };
  /** Whether a level is small and low in deduction, for its pack. */
  isGentle(entry: RatedEntry): boolean;
  /** Whether the levels that a rating would leave can be played within the step limits. */
  canContinue(rating: number): boolean;
}

/** What is relaxed at each try. Only rules that bind in this slot are named. */
export function ladderOf({ aim, recent, pin }: Situation): Relaxation[][] {
  const hasPrevious = Boolean(recent[0]?.rating);
  const isCalibration = aim.tone === 'Calibration';
  const rungs: [Relaxation, boolean][] = [
    ['size', recent.length > 0],
    ['gentle', isCalibration],
    ['widened', !isCalibration],
    ['window', true],
    ['rising', isCalibration && hasPrevious],
  ];
  const wishes = rungs.filter(([, binds]) => binds).map(([rung]) => rung);
  const ladder = [[], ...wishes.map((_, index) => wishes.slice(0, index + 1))];
  if (!pin) return [...ladder, [...wishes, 'steps']];
  // Where one of two steps must break the limits, the one onto a pinned stage is spared.
  const limits: Relaxation[][] = pin.steps === 1 ? [['steps'], ['pin']] : [['pin']];
  limits.push(['pin', 'steps']);
  return [...ladder, ...limits.map((dropped) => [...wishes, ...dropped])];
}

export function criteriaOf(situation: Situation, relaxed: readonly Relaxation[]): Criteria {
  const { aim, recent, pin, isGentle, canContinue } = situation;
  const holds = (rung: Relaxation): boolean => !relaxed.includes(rung);
  const previous = recent[0]?.rating?.overall;
  const isCalibration = aim.tone === 'Calibration';
  const margin = tolerance + (holds('widened') ? 0 : aim.band / 2);
  return {
    target: aim.target,
    allowsRating(rating): boolean {
      if (holds('window') && (rating < aim.low - margin || rating > aim.high + margin))
        return false;
      if (pin && holds('pin') && !isWithinSteps(rating, pin.rating, pin.steps)) return false;
      if (previous === undefined) return true;
      if (isCalibration && holds('rising') && rating <= previous && rating !== aim.target)
        return false;
      return !holds('steps') || isWithinSteps(previous, rating);
    },
    canContinue: (rating) => !holds('steps') || canContinue(rating),
    allowsLevel(entry): boolean {
      if (holds('size') && recent.some(({ size }) => size === entry.size)) return false;
      return !isCalibration || !holds('gentle') || isGentle(entry);
    },
    penaltyOf: ({ kind }) =>
      (kind === recent[0]?.kind ? 2 : 0) + (kind === recent[1]?.kind ? 1 : 0),
  };
}
