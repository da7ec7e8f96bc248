/** Which ratings a pack lacks, to be a well-shaped campaign. */
import { clamped } from '../../kit/collections.ts';
import { aimOf, calibrationStages, largestFall, largestRise } from './curve.ts';

/** Generators seldom reach past these. */
const [lowest, highest] = [0.8, 9];
const calibrationStep = 0.3;

/** The rating at a quantile of levels that are spread evenly over the middle of the scale. */
const evenAnchor = (quantile: number): number => 2.8 + 5.5 * quantile;

/** The ratings of a campaign that had any level it wished for. */
export function idealCurve(count: number): number[] {
  let previous = lowest;
  return Array.from({ length: count }, (_, index) => {
    const wish =
      index < calibrationStages
        ? lowest + index * calibrationStep
        : aimOf(index, count, evenAnchor).target;
    const reachable = clamped(wish, previous - largestFall, previous + largestRise);
    return (previous = clamped(reachable, lowest, highest));
  });
}

/** The ideal ratings, rising, that remain once each rating of the pack has claimed its nearest. */
export function missingRatings(ratings: readonly number[], count: number): number[] {
  const wanted = idealCurve(ratings.length + count).sort((a, b) => a - b);
  for (const rating of ratings.toSorted((a, b) => a - b)) {
    const above = wanted.findIndex((wish) => wish >= rating);
    const isBelowNearer = above > 0 && rating - wanted[above - 1] < wanted[above] - rating;
    wanted.splice(isBelowNearer ? above - 1 : above, 1);
  }
  return wanted;
}
