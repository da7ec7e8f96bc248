import { clamped } from '../../kit/collections.ts';
import { listed } from '../../kit/words.ts';
import type { Aim } from './curve.ts';
import type { RatedEntry } from './entry.ts';
import type { Relaxation } from './ladder.ts';

const phrases: Record<Relaxation, string> = {
  size: 'a recent size was allowed',
  gentle: 'larger or deeper levels were allowed',
  widened: 'the window was widened by half a band each way',
  window: 'the window was dropped',
  rising: 'the rating was allowed not to rise',
  pin: 'the step limits towards the next pinned stage were dropped',
  steps: 'the step limits were dropped',
};

/** An aim may lie past the ends of the scale, where no level can be. */
const shown = (rating: number): string => clamped(rating, 0, 10).toFixed(1);
const named = ({ title, rating }: RatedEntry): string => `"${title}" (${shown(rating.overall)})`;

export function explanationOf(
  { tone, target, low, high }: Aim,
  [chosen, ...runnersUp]: readonly RatedEntry[],
  relaxed: readonly Relaxation[],
): string {
  const wish = tone === 'Calibration' ? ', for a small level with little deduction' : '';
  const told = relaxed.filter((rung) => rung !== 'widened' || !relaxed.includes('window'));
  return [
    `Aimed at ${shown(target)}, in a window from ${shown(low)} to ${shown(high)}${wish}.`,
    told.length > 0
      ? `No level met every rule, so ${listed(told.map((rung) => phrases[rung]))}.`
      : 'Nothing was relaxed.',
    `${named(chosen)} was the ${runnersUp.length > 0 ? 'nearest' : 'only one'} that qualified.`,
    ...(runnersUp.length > 0 ? [`Next came ${listed(runnersUp.map(named))}.`] : []),
  ].join(' ');
}
