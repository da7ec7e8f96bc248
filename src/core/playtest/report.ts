/** Sets each level's estimate against what testers did and felt. */
import { mean, median, sampleRankCorrelation } from 'simple-statistics';
import { tiers, type Rating } from '../../kit/analysis.ts';
import { groupedBy, sumOf } from '../../kit/collections.ts';
import { middleOf, tierOf } from '../../kit/rating.ts';
import { counted } from '../../kit/words.ts';
import { byTester, firstGoesOf, type FirstGo, type ListedRun } from './first-goes.ts';
import { observe, timesAlone, type Observed, type Tested } from './observed.ts';
import type { PlaytestState } from './summary.ts';

export interface PlayedLevel {
  id: string;
  title: string;
  kind: string;
  rating: Pick<
    Rating,
    'overall' | 'tier' | 'length' | 'source' | 'estimate' | 'sampleCount'
  > | null;
  playtest: PlaytestState;
  runs: readonly ListedRun[];
}

export interface Remark {
  about: 'given-up' | 'hinted' | 'rejected' | 'outlier';
  text: string;
}

/** Only `outdated` and `openNotes` take in runs of an earlier puzzle. */
export interface StageReport {
  id: string;
  title: string;
  kind: string;
  /** From 1. */
  stage: number;
  /** The rating in use, which may be the estimate. */
  rating: PlayedLevel['rating'];
  estimate: number | null;
  observed: Observed | null;
  runs: number;
  outdated: number;
  /** How many testers had a go, and how many of them solved it without a hint. */
  testers: number;
  unaided: number;
  /** In milliseconds. `null` unless most testers solved it unaided, as it is then longer than any time. */
  medianTime: number | null;
  /** From 1 to 5. */
  meanFelt: number | null;
  feltCount: number;
  hints: number;
  mistakes: number;
  openNotes: number;
  playtest: PlaytestState;
  remarks: Remark[];
}

/** Spearman's correlations, over the levels of one kind. `null` where they cannot be told. */
export interface Prediction {
  kind: string;
  against: 'time' | 'felt';
  levels: number;
  estimate: number | null;
  length: number | null;
}

export interface PackReport {
  stages: StageReport[];
  predictions: Prediction[];
}

export const fewestToCorrelate = 5;
const fewestTesters = 2;
/** The gaps, in points and in tiers, at which a level is called unlike its rating. */
const [leastGap, leastTierGap] = [1.5, 1.5];

/** `others` are the played levels outside the report. They too tell how skilled each tester is. */
export function reportOf(
  levels: readonly PlayedLevel[],
  others: readonly PlayedLevel[] = [],
): PackReport {
  const tested = [...levels, ...others].flatMap(testedOf);
  const observations = observe(tested);
  const observedById = new Map(tested.map(({ id }, index) => [id, observations[index]]));
  return {
    stages: levels.map((level, index) => stageOf(level, index, observedById.get(level.id) ?? null)),
    predictions: predictionsOf(tested),
  };
}

function testedOf({ id, kind, rating, runs }: PlayedLevel): (Tested & { id: string })[] {
  const trials = firstGoesOf(runs)
    .filter(({ hasProof }) => !hasProof)
    .map(({ tester, elapsed, outcome }) => ({
      tester,
      seconds: elapsed / 1000,
      isBound: outcome !== 'unaided',
    }));
  if (!rating || trials.length === 0) return [];
  const felt = feltOf(runs).map((tier) => middleOf(tiers[tier - 1]));
  return [
    { id, kind, estimate: rating.estimate ?? rating.overall, length: rating.length, trials, felt },
  ];
}

/** What each tester said first. */
function feltOf(runs: readonly ListedRun[]): number[] {
  return byTester(runs).flatMap((own) => own.find(({ felt }) => felt)?.felt ?? []);
}

function stageOf(
  { runs, ...level }: PlayedLevel,
  index: number,
  observed: Observed | null,
): StageReport {
  const current = runs.filter(({ isCurrent }) => isCurrent);
  const goes = firstGoesOf(runs);
  const times = goes.map(({ outcome, elapsed }) => (outcome === 'unaided' ? elapsed : Infinity));
  const middle = times.length > 0 ? median(times) : Infinity;
  const felt = feltOf(runs);
  const stage = {
    ...level,
    stage: index + 1,
    estimate: level.rating && (level.rating.estimate ?? level.rating.overall),
    observed,
    runs: current.length,
    outdated: runs.length - current.length,
    testers: goes.length,
    unaided: times.filter(Number.isFinite).length,
    medianTime: Number.isFinite(middle) ? middle : null,
    meanFelt: felt.length > 0 ? mean(felt) : null,
    feltCount: felt.length,
    hints: sumOf(current.map((run) => run.hints)),
    mistakes: sumOf(current.map((run) => run.mistakes)),
    openNotes: runs.flatMap((run) => run.notes).filter((note) => !note.isResolved).length,
  };
  return { ...stage, remarks: [...troublesOf(goes, runs), ...outliersOf(stage)] };
}

function troublesOf(goes: readonly FirstGo[], runs: readonly ListedRun[]): Remark[] {
  const reviews = byTester(runs).flatMap(
    (own) => own.findLast(({ review }) => review)?.review ?? [],
  );
  const remark = (
    about: Remark['about'],
    verb: string,
    among: readonly string[],
    wanted: string,
  ): Remark[] => {
    const count = among.filter((each) => each === wanted).length;
    // One tester in a crowd may stop or peek for any reason, but a rejection always counts.
    const isTelling = about === 'rejected' ? count > 0 : count > 0 && 3 * count >= among.length;
    return isTelling
      ? [{ about, text: `${count} of ${counted(among.length, 'tester')} ${verb}.` }]
      : [];
  };
  const outcomes = goes.map(({ outcome }) => outcome);
  return [
    ...remark('given-up', 'gave up', outcomes, 'given-up'),
    ...remark('hinted', 'solved it with hints', outcomes, 'hinted'),
    ...remark('rejected', 'said that it needs work', reviews, 'needs-work'),
  ];
}

function outliersOf({
  rating,
  observed,
  meanFelt,
  feltCount,
}: Omit<StageReport, 'remarks'>): Remark[] {
  if (!rating) return [];
  const { overall, tier } = rating;
  const playsOtherwise =
    observed &&
    observed.sampleCount >= fewestTesters &&
    Math.abs(observed.overall - overall) >= leastGap &&
    (overall < observed.low || overall > observed.high);
  const feelsOtherwise =
    meanFelt !== null &&
    feltCount >= fewestTesters &&
    Math.abs(meanFelt - 1 - tiers.indexOf(tier)) >= leastTierGap;
  return [
    playsOtherwise &&
      `Plays as ${observed.overall.toFixed(1)}, ${tierOf(observed.overall)}, but is rated ${overall.toFixed(1)}.`,
    feelsOtherwise &&
      `Felt ${tiers[Math.round(meanFelt) - 1]}, but is rated ${tier} (${counted(feltCount, 'tester')}).`,
  ].flatMap((text) => (text ? { about: 'outlier' as const, text } : []));
}

function predictionsOf(tested: readonly Tested[]): Prediction[] {
  const times = timesAlone(tested);
  const levels = tested.map((level, index) => ({
    ...level,
    found: { time: times[index], felt: level.felt.length > 0 ? mean([...level.felt]) : NaN },
  }));
  return groupedBy(levels, ({ kind }) => kind).flatMap((ofKind) =>
    (['time', 'felt'] as const).flatMap((against) => {
      const known = ofKind.filter(({ found }) => !Number.isNaN(found[against]));
      if (known.length < fewestToCorrelate) return [];
      const [estimate, length] = (['estimate', 'length'] as const).map((predictor) =>
        rankCorrelationOf(
          known.map((level) => level[predictor]),
          known.map(({ found }) => found[against]),
        ),
      );
      return { kind: known[0].kind, against, levels: known.length, estimate, length };
    }),
  );
}

function rankCorrelationOf(one: number[], other: number[]): number | null {
  const correlation = sampleRankCorrelation(one, other);
  return Number.isFinite(correlation) ? correlation : null;
}
