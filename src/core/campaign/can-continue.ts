/**
 * Looks ahead, so that a slot does not use up the last level that leads to the hardest ones. What is
 * left can be played if stepping stones reach one end of its ratings, and the rest, in a sweep from
 * there to the other end, has no step past the limits.
 */
import { isWithinSteps } from './curve.ts';

/**
 * How many levels of one rating the look-ahead needs to know of. It can use a rating three times at
 * most: for this slot, as a step towards the sweep, and in the sweep itself.
 */
export const copiesThatCount = 3;

/**
 * Tells which of the rising `ratings` leave a way on for the others. A rising sweep is kept open if
 * it can be, so that a campaign does not end on its leftovers. With no way even now, all are allowed.
 */
export function canContinueAfter(
  previous: number | undefined,
  ratings: readonly number[],
): (rating: number) => boolean {
  const sweep = [ratings, ratings.toReversed()].find((each) =>
    canSweep(previous ?? each[0], [...each]),
  );
  return (rating) => !sweep || canSweep(rating, sweep.toSpliced(sweep.indexOf(rating), 1));
}

/** Takes the stones out of `sweep`. */
function canSweep(from: number, sweep: number[]): boolean {
  const [start] = sweep;
  for (let at = from; sweep.length > 0 && !isWithinSteps(at, start);) {
    const stone = sweep.findIndex(
      (rating, index) =>
        Math.abs(rating - start) < Math.abs(at - start) &&
        isWithinSteps(at, rating) &&
        isWithinSteps(sweep[index - 1], sweep[index + 1] ?? sweep[index - 1]),
    );
    if (stone < 0) return false;
    [at] = sweep.splice(stone, 1);
  }
  return sweep.every((rating, index) => index === 0 || isWithinSteps(sweep[index - 1], rating));
}
