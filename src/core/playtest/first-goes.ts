/** Only a tester's first go at a level says how hard it is: after that they know the answer. */
import { groupedBy, sumOf } from '../../kit/collections.ts';
import type { RunSummary } from './summary.ts';

export type ListedRun = RunSummary & {
  /** False once the level's puzzle differs from the one that was played. */
  isCurrent: boolean;
  /** Whether it was played in this catalogue, rather than imported. */
  isOwn: boolean;
};

/** A tester's runs of one level, up to the first that solved it. */
export interface FirstGo {
  tester: string;
  elapsed: number;
  outcome: 'unaided' | 'hinted' | 'given-up';
  /** A proof takes far longer than play, so its time is not compared. */
  hasProof: boolean;
}

/** A run with no move and no hint that is left sooner than this was only a look. */
const longestLook = 30_000;

/** Runs that were sent with no name may each be anybody's. */
function testerOf({ tester, isOwn, id }: ListedRun): string {
  return tester.trim().toLowerCase() || (isOwn ? '' : `\n${id}`);
}

/** Each tester's runs of the puzzle as it is now, oldest first. */
export function byTester(runs: readonly ListedRun[]): ListedRun[][] {
  const current = runs.filter(({ isCurrent }) => isCurrent);
  return groupedBy(
    current.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)),
    testerOf,
  );
}

export function firstGoesOf(runs: readonly ListedRun[]): FirstGo[] {
  return byTester(runs).flatMap((own): FirstGo[] => {
    const solvedAt = own.findIndex(({ outcome }) => outcome === 'solved');
    const counted = solvedAt < 0 ? own : own.slice(0, solvedAt + 1);
    const total = (figure: 'elapsed' | 'moves' | 'hints'): number =>
      sumOf(counted.map((run) => run[figure]));
    if (solvedAt < 0 && total('moves') + total('hints') === 0 && total('elapsed') < longestLook)
      return [];
    const solve = total('hints') > 0 ? 'hinted' : 'unaided';
    return [
      {
        tester: testerOf(own[0]),
        elapsed: total('elapsed'),
        outcome: solvedAt < 0 ? 'given-up' : solve,
        hasProof: counted.some(({ hasProof }) => hasProof),
      },
    ];
  });
}
