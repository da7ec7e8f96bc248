/**
 * Finds levels that play unlike their rating. Log time is fitted against rating by Theil and Sen's
 * line, the median of the slopes between pairs, which a few odd levels cannot bend. Each kind has
 * its own line, since kinds are played at different speeds.
 */
import { median } from 'simple-statistics';
import { tiers, type Tier } from '../../kit/analysis.ts';
import { groupedBy } from '../../kit/collections.ts';

const fewestLevels = 5;
const fewestRuns = 2;
const leastFactor = 2;
const leastDeviations = 3;
const leastTierGap = 1.5;
/** Turns a median absolute deviation into a standard deviation. */
const normalScale = 1.4826;
/** Pairs grow with the square, so the slope of a long list comes from an even sample of it. */
const mostSampled = 300;

interface Timed {
  kind: string;
  rating: number | null;
  medianTime: number | null;
  solved: number;
}

interface Point {
  x: number;
  y: number;
}

export function timeOutliers(stages: readonly Timed[]): Map<Timed, string> {
  const timed = stages.flatMap((stage) =>
    stage.rating !== null && stage.medianTime
      ? [{ stage, x: stage.rating, y: Math.log(stage.medianTime) }]
      : [],
  );
  const sentences = new Map<Timed, string>();
  for (const points of groupedBy(timed, ({ stage }) => stage.kind)) {
    if (points.length < fewestLevels) continue;
    const residuals = residualsOf(points);
    const spread = normalScale * median(residuals.map(Math.abs));
    const limit = Math.max(Math.log(leastFactor), leastDeviations * spread);
    points.forEach(({ stage }, index) => {
      const residual = residuals[index];
      if (stage.solved < fewestRuns || Math.abs(residual) < limit) return;
      const factor = Number(Math.exp(Math.abs(residual)).toFixed(1));
      const finding =
        residual > 0 ? `Took ${factor} times as long` : `Was solved ${factor} times as fast`;
      sentences.set(stage, `${finding} as its rating suggests (${stage.solved} runs).`);
    });
  }
  return sentences;
}

export function feltOutlier(
  { meanFelt, feltCount }: { meanFelt: number | null; feltCount: number },
  rated: Tier | undefined,
): string | undefined {
  if (rated === undefined || meanFelt === null || feltCount < fewestRuns) return undefined;
  if (Math.abs(meanFelt - 1 - tiers.indexOf(rated)) < leastTierGap) return undefined;
  return `Felt ${tiers[Math.round(meanFelt) - 1]}, but is rated ${rated} (${feltCount} runs).`;
}

function residualsOf(points: readonly Point[]): number[] {
  const stride = Math.ceil(points.length / mostSampled);
  const sample = points.filter((_point, index) => index % stride === 0);
  const slopes = sample.flatMap((a) =>
    sample.filter((b) => b.x > a.x).map((b) => (b.y - a.y) / (b.x - a.x)),
  );
  // A higher rating never suggests a shorter time.
  const slope = slopes.length > 0 ? Math.max(0, median(slopes)) : 0;
  const offsets = points.map(({ x, y }) => y - slope * x);
  const intercept = median(offsets);
  return offsets.map((offset) => offset - intercept);
}
