/**
 * Looks ahead, so that a slot does not use up the last level that leads to the hardest ones. The
 * levels that are left can be played if some of them bridge the gap to their lowest rating (or their
 * highest), and the others then follow in order of rating, with no step past the limits.
 */
import { isWithinSteps } from './curve.ts';

/**
 * How many levels of one rating the look-ahead needs to know of. It can use a rating three times at
 * most: for this slot, to bridge the gap, and among the levels that follow in order.
 */
export const copiesThatCount = 3;

/**
 * Tells which of the rising `ratings` can be taken so that the others can still be played. Playing
 * those in rising order is preferred, and a campaign never sets out downhill: a gap in the ratings
 * is better met as one spike. If they cannot be played even now, every rating is allowed.
 */
export function canContinueAfter(
  previous: number | undefined,
  ratings: readonly number[],
): (rating: number) => boolean {
  const sweeps = previous === undefined ? [ratings] : [ratings, ratings.toReversed()];
  const sweep = sweeps.find((each) => canSweep(previous ?? each[0], [...each]));
  return (rating) => !sweep || canSweep(rating, sweep.toSpliced(sweep.indexOf(rating), 1));
}

/** Whether all of `sweep` can be played after `from`. It removes the ratings that bridge the gap. */
function canSweep(from: number, sweep: number[]): boolean {
  const [start] = sweep;
  for (let at = from; sweep.length > 0 && !isWithinSteps(at, start);) {
    const bridge = sweep.findIndex(
      (rating, index) =>
        Math.abs(rating - start) < Math.abs(at - start) &&
        isWithinSteps(at, rating) &&
        isWithinSteps(sweep[index - 1], sweep[index + 1] ?? sweep[index - 1]),
    );
    if (bridge < 0) return false;
    [at] = sweep.splice(bridge, 1);
  }
  return sweep.every((rating, index) => index === 0 || isWithinSteps(sweep[index - 1], rating));
}
