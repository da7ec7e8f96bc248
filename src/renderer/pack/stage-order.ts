import type { LevelSummary } from '../../ipc/catalogue.ts';

export const playtestLabels: Record<LevelSummary['playtest'], string> = {
  'needs-work': 'Needs work',
  outdated: 'Out of date',
  untested: 'Not played',
  played: 'Played',
  approved: 'Approved',
};

const sortKeys = {
  stage: () => 0,
  level: ({ title }) => title,
  rating: ({ status }) => status?.rating?.overall ?? -1,
  reward: ({ status }) => status?.metrics.decisionLoad ?? -1,
  ready: ({ status }) => -(status?.errors ?? 0),
  playtest: ({ playtest }) => Object.keys(playtestLabels).indexOf(playtest),
} satisfies Record<string, (summary: LevelSummary) => string | number>;

export interface Sorting {
  by: keyof typeof sortKeys;
  isReversed: boolean;
}

export interface StageItem {
  id: string;
  /** Its place in play order, from 0. */
  index: number;
}

/** Sorting changes only how the stages are listed, never their play order. */
export function sortedStages(
  levelIds: readonly string[],
  summaries: ReadonlyMap<string, LevelSummary>,
  { by, isReversed }: Sorting,
): StageItem[] {
  const keyOf = ({ id }: StageItem): string | number => {
    const summary = summaries.get(id);
    return summary ? sortKeys[by](summary) : 0;
  };
  const stages = levelIds.map((id, index) => ({ id, index }));
  stages.sort((a, b) => {
    const [first, second] = [keyOf(a), keyOf(b)];
    return typeof first === 'string'
      ? first.localeCompare(String(second), undefined, { numeric: true })
      : first - Number(second);
  });
  return isReversed ? stages.reverse() : stages;
}
