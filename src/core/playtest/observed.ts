/**
 * Learns how hard levels are from testers' times. It fits
 *
 *     log time = the kind's pace + a slope × log length + the level's rating × a step − the tester's skill
 *
 * where each level's rating is drawn towards its estimate, and each skill towards the usual. A run
 * that was given up or led by hints says only that the level takes longer, so each round of the fit
 * replaces its time by the one to be expected beyond that bound.
 */
import { errorFunction } from 'simple-statistics';
import { clamped, groupedBy, sumOf } from '../../kit/collections.ts';
import { toTenths } from '../../kit/rating.ts';

/** One tester's first go at a level. */
export interface Trial {
  tester: string;
  seconds: number;
  /** The tester did not finish unaided, and so would have needed longer. */
  isBound: boolean;
}

export interface Tested {
  kind: string;
  estimate: number;
  length: number;
  trials: readonly Trial[];
  /** The ratings that it felt like, one for each tester who said. */
  felt: readonly number[];
}

export interface Observed {
  overall: number;
  /** The true rating lies between these in nine cases of ten. */
  low: number;
  high: number;
  confidence: number;
  sampleCount: number;
}

/** In log time: at equal length, a level that is one tier harder takes 1.8 times as long. */
const stepPerPoint = 0.3;
/** What is assumed until the runs say otherwise, as standard deviations of log time. */
const usualSpreads = { level: 0.5, skill: 0.5, run: 0.45, slope: 0.3, pace: 1 };
/** A spread that is assumed counts as much as this many observations of it. */
const assumedWeight = 6;
/** The log of the seconds for each thing placed, at a rating of 0. */
const usualPace = Math.log(2);
/** How far, in points, the tier that one tester names strays from the level's rating. */
const feltSpread = 3;
/** In spreads. A time further out, such as that of a tester who went to lunch, counts as this far. */
const widestMiss = 2;
const rounds = 60;
const ninetyPercent = 1.645;

interface Time {
  level: FittedLevel;
  tester: { name: string; skill: number; doubt: number };
  isBound: boolean;
  logged: number;
  /** The log time that the fit goes by, and how much of a whole observation that is. */
  expected: number;
  worth: number;
}

interface FittedLevel extends Tested {
  times: Time[];
  /** Its log time if the estimate were right, and how much longer it takes. */
  predicted: number;
  excess: number;
  /** The variance of `excess`. */
  doubt: number;
}

/** In the order given. Every level needs a trial. */
export function observe(levels: readonly Tested[]): Observed[] {
  const { fitted, spreads } = fit(levels);
  return fitted.map(({ estimate, excess, doubt, trials }) => {
    const ratingAt = (deviations: number): number =>
      toTenths(clamped(estimate + (excess + deviations * Math.sqrt(doubt)) / stepPerPoint, 0, 10));
    return {
      overall: ratingAt(0),
      low: ratingAt(-ninetyPercent),
      high: ratingAt(ninetyPercent),
      confidence: Math.round(100 * clamped(1 - doubt / spreads.level ** 2, 0, 1)) / 100,
      sampleCount: trials.length,
    };
  });
}

/** Each level's log time for a usual tester, by a fit that knows neither estimates nor lengths. */
export function timesAlone(levels: readonly Tested[]): number[] {
  const blind = levels.map((level) => ({ ...level, estimate: 5, length: 10, felt: [] }));
  return fit(blind).fitted.map(({ predicted, excess }) => predicted + excess);
}

function fit(levels: readonly Tested[]): { fitted: FittedLevel[]; spreads: typeof usualSpreads } {
  const testers = new Map<string, Time['tester']>();
  const fitted = levels.map((tested) => {
    const level: FittedLevel = { ...tested, times: [], predicted: 0, excess: 0, doubt: 0 };
    level.times = tested.trials.map(({ tester: name, seconds, isBound }) => {
      const tester = testers.get(name) ?? { name, skill: 0, doubt: 0 };
      testers.set(name, tester);
      const logged = Math.log(Math.max(seconds, 1));
      return { level, tester, isBound, logged, expected: logged, worth: 1 };
    });
    return level;
  });
  const times = fitted.flatMap((level) => level.times);
  const kinds = groupedBy(fitted, ({ kind }) => kind);
  const byTester = groupedBy(times, ({ tester }) => tester.name);
  const spreads = { ...usualSpreads };

  for (let round = 0; round < rounds; round++) {
    for (const kind of kinds) fitKind(kind, spreads);
    for (const own of byTester) {
      const [{ tester }] = own;
      const ahead = own.map(({ level, expected }) => level.predicted + level.excess - expected);
      tester.skill = sumOf(ahead) / (own.length + (spreads.run / spreads.skill) ** 2);
      const heard = sumOf(own.map(({ worth, level }) => worth / (spreads.run ** 2 + level.doubt)));
      tester.doubt = 1 / (heard + 1 / spreads.skill ** 2);
    }
    if (round === rounds / 4) byTester.forEach(raiseBounds);
    const misses = times.map((time) => expectBeyondBound(time, spreads.run));
    spreads.run = spreadOf(misses, usualSpreads.run);
    spreads.level = spreadOf(
      fitted.map(({ excess, doubt }) => excess ** 2 + doubt),
      usualSpreads.level,
    );
  }
  return { fitted, spreads };
}

/**
 * A tester who stops early has judged that the level would take longer than they care to spend. That
 * is taken to be their longest time on any level, but no more than a tier above this one's estimate.
 */
function raiseBounds(own: readonly Time[]): void {
  const longest = own.reduce((most, { logged }) => Math.max(most, logged), 0);
  for (const time of own.filter(({ isBound }) => isBound)) {
    const tierAbove = time.level.predicted - time.tester.skill + 2 * stepPerPoint;
    time.logged = Math.max(time.logged, Math.min(longest, tierAbove));
  }
}

function spreadOf(squares: readonly number[], usual: number): number {
  return Math.sqrt(
    (sumOf(squares) + assumedWeight * usual ** 2) / (squares.length + assumedWeight),
  );
}

/** Fits a kind's pace and slope by weighted least squares, and then each of its levels. */
function fitKind(levels: readonly FittedLevel[], spreads: typeof usualSpreads): void {
  const meanSize = sumOf(levels.map(({ length }) => sizeOf(length))) / levels.length;
  const points = levels.map((level) => {
    const { estimate, length, felt, times } = level;
    // What is believed of the excess before any time is looked at.
    const feltWeight = 1 / (stepPerPoint * feltSpread) ** 2;
    const believedDoubt = 1 / (1 / spreads.level ** 2 + felt.length * feltWeight);
    const believed =
      believedDoubt * feltWeight * stepPerPoint * sumOf(felt.map((it) => it - estimate));
    const usual = usualPace + sizeOf(length) + stepPerPoint * estimate;
    const mean = sumOf(times.map(({ expected, tester }) => expected + tester.skill)) / times.length;
    const weight = 1 / (believedDoubt + spreads.run ** 2 / times.length);
    return {
      level,
      usual,
      believed,
      believedDoubt,
      weight,
      x: sizeOf(length) - meanSize,
      y: mean - usual - believed,
    };
  });
  const total = (term: (point: (typeof points)[number]) => number): number =>
    sumOf(points.map((point) => point.weight * term(point)));
  const [ones, xs, squares] = [
    total(() => 1) + 1 / spreads.pace ** 2,
    total(({ x }) => x),
    total(({ x }) => x * x) + 1 / spreads.slope ** 2,
  ];
  const [ys, products] = [total(({ y }) => y), total(({ x, y }) => x * y)];
  const slope = (ones * products - xs * ys) / (ones * squares - xs * xs);
  const pace = (ys - slope * xs) / ones;

  for (const { level, usual, believed, believedDoubt, weight, x, y } of points) {
    level.predicted = usual + pace + slope * x;
    level.excess = believed + believedDoubt * weight * (y - pace - slope * x);
    const heard = sumOf(
      level.times.map(({ worth, tester }) => worth / (spreads.run ** 2 + tester.doubt)),
    );
    // Times tell a level only from the others of its kind, so with few of those they tell little.
    const paceDoubt = 1 / (ones - weight) + (x * x) / (squares - weight * x * x);
    level.doubt = 1 / (1 / believedDoubt + heard / (1 + heard * paceDoubt));
  }
}

const sizeOf = (length: number): number => Math.log(Math.max(length, 1));

/** Updates what a time counts as, and gives the square of its miss that is to be expected. */
function expectBeyondBound(time: Time, spread: number): number {
  const { level, tester, isBound, logged } = time;
  const fitted = level.predicted + level.excess - tester.skill;
  // The fit follows each time a little, which makes the misses look smaller than they are.
  const followed =
    spread ** 2 * Math.min(0.75, 1 / (level.times.length + 1) + tester.doubt / spread ** 2);
  if (!isBound) {
    const miss = clamped(logged - fitted, -widestMiss * spread, widestMiss * spread);
    time.expected = fitted + miss;
    return miss ** 2 + followed;
  }
  const bound = (logged - fitted) / spread;
  // The mean of a standard normal beyond the bound. Far out, the exact form divides zero by zero.
  const beyond =
    bound > 4
      ? bound + 1 / (bound + 2 / bound)
      : (Math.sqrt(2 / Math.PI) * Math.exp(-(bound ** 2) / 2)) /
        (1 - errorFunction(bound / Math.SQRT2));
  time.expected = fitted + spread * beyond;
  time.worth = beyond * (beyond - bound);
  return spread ** 2 * (1 + bound * beyond) + followed * time.worth;
}
