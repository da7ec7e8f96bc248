/** Only a tester's first go at a level says how hard it is: after that they know the answer. */
import { groupedBy, sumOf } from '../../kit/collections.ts';
import type { RunSummary } from './summary.ts';

export type ListedRun = RunSummary & {
  /** False once the level's puzzle differs from the one that was played. */
  isCurrent: boolean;
  /** It was reviewed on this puzzle, but with an opening that has been changed since. */
  hasOldOpening?: boolean;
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

/** A level that is left with no hint, within this time and these moves, was only looked at. */
const look = { elapsed: 30_000, moves: 2 };

/** Runs with no name are one person's if they came in one file. */
export function testerOf({ tester, isOwn, id, sender }: ListedRun): string {
  return tester.trim().toLowerCase() || (isOwn ? '' : `\n${sender ?? id}`);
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
    const isLook =
      total('hints') === 0 && total('moves') <= look.moves && total('elapsed') < look.elapsed;
    if (solvedAt < 0 && isLook) return [];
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
