import { priceOf, rewardOf, type Economy } from '../../core/pack/economy.ts';
import { economyOf, type LevelSummary, type Pack } from '../../ipc/catalogue.ts';

export const playtestLabels: Record<LevelSummary['playtest'], string> = {
  'needs-work': 'Needs work',
  retest: 'Needs retest',
  outdated: 'Out of date',
  untested: 'Not played',
  played: 'Played',
  approved: 'Approved',
};

/** Nothing while a stage has neither a rating nor a price. */
export function rewardIn(economy: Economy, { id, status }: LevelSummary): number | undefined {
  return status?.rating
    ? rewardOf(economy, id, { ...status, rating: status.rating })
    : priceOf(economy, id);
}

const sortKeys = {
  stage: () => 0,
  level: ({ title }) => title,
  rating: ({ status }) => status?.rating?.overall ?? -1,
  reward: (summary, pack) => rewardIn(economyOf(pack), summary) ?? -1,
  ready: ({ status }) => -(status?.errors ?? 0),
  playtest: ({ playtest }) => Object.keys(playtestLabels).indexOf(playtest),
} satisfies Record<string, (summary: LevelSummary, pack: Pack) => string | number>;

export interface Sorting {
  by: keyof typeof sortKeys;
  isReversed: boolean;
}

interface StageItem {
  id: string;
  /** Its place in play order, from 0. */
  index: number;
}

/** Sorting changes only how the stages are listed, never their play order. */
export function sortedStages(
  pack: Pack,
  summaries: ReadonlyMap<string, LevelSummary>,
  { by, isReversed }: Sorting,
): StageItem[] {
  const keyOf = ({ id }: StageItem): string | number => {
    const summary = summaries.get(id);
    return summary ? sortKeys[by](summary, pack) : 0;
  };
  const stages = pack.levelIds.map((id, index) => ({ id, index }));
  stages.sort((a, b) => {
    const [first, second] = [keyOf(a), keyOf(b)];
    return typeof first === 'string'
      ? first.localeCompare(String(second), undefined, { numeric: true })
      : first - Number(second);
  });
  return isReversed ? stages.reverse() : stages;
}
