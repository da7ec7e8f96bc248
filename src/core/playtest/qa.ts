/** Whether QA holds a stage back. The app and `levelproof report` both go by this. */
import { groupedBy } from '../../kit/collections.ts';
import { counted, listed } from '../../kit/words.ts';
import { testerOf, type ListedRun } from './first-goes.ts';
import type { Note } from './run.ts';
import type { PlaytestState } from './summary.ts';

export interface QaState {
  playtest: PlaytestState;
  /** Testers whose latest review of the puzzle as it is now approves it. */
  approvals: number;
  /** Those whose rejection stands: of this puzzle, or of an earlier one that nobody has retested. */
  rejectedBy: string[];
  /** Those who have played the puzzle as it is now, and those who have only played an earlier one. */
  playedBy: string[];
  outdatedFor: string[];
  openNotes: number;
  blockers: number;
}

export const isOpen = ({ isResolved }: Note): boolean => !isResolved;

export const isOfEarlierVersion = ({ isCurrent, hasOldOpening = false }: ListedRun): boolean =>
  !isCurrent || hasOldOpening;

/** Each tester's latest review among the runs. One of an old opening gives way, whenever its run began. */
function reviewsOf(runs: readonly ListedRun[]): ListedRun[] {
  const newestFirst = runs
    .filter(({ review }) => review)
    .sort(
      (a, b) =>
        Number(a.hasOldOpening ?? 0) - Number(b.hasOldOpening ?? 0) ||
        Date.parse(b.startedAt) - Date.parse(a.startedAt),
    );
  return groupedBy(newestFirst, testerOf).map(([latest]) => latest);
}

const namesOf = (runs: readonly ListedRun[]): string[] => [
  ...new Set(runs.map(({ tester }) => tester.trim())),
];

/** For a level that has runs, newest first. */
export function qaOf(runs: readonly ListedRun[]): QaState {
  const current = runs.filter(({ isCurrent }) => isCurrent);
  const reviews = reviewsOf(current);
  const approvals = reviews.filter(({ review }) => review === 'approved').length;
  // Approvals outlast a new opening, but only one that was given on it is a retest.
  const isRetested = reviews.some((run) => run.review === 'approved' && !run.hasOldOpening);
  const rejections = (approvals > 0 ? reviews : [...reviews, ...reviewsOf(runs)]).filter(
    ({ review, hasOldOpening }) => review === 'needs-work' && !(hasOldOpening && isRetested),
  );
  let playtest: PlaytestState = current.length > 0 ? 'played' : 'outdated';
  if (approvals > 0) playtest = 'approved';
  if (rejections.length > 0)
    playtest = rejections.every(isOfEarlierVersion) ? 'retest' : 'needs-work';
  const notes = runs.flatMap((run) => run.notes).filter(isOpen);
  const playedBy = namesOf(current);
  return {
    playtest,
    approvals,
    rejectedBy: namesOf(rejections),
    playedBy,
    outdatedFor: namesOf(runs).filter((name) => !playedBy.includes(name)),
    openNotes: notes.length,
    blockers: notes.filter(({ severity }) => severity === 'blocker').length,
  };
}

/** Why the stage is held back, as a sentence; nothing if it is not. */
export function holdOf(qa: QaState | undefined, requiredApprovals = 0): string | undefined {
  const { playtest, approvals = 0, rejectedBy = [], blockers = 0 } = qa ?? {};
  const who = listed(rejectedBy.map((name) => name || 'a tester'));
  if (playtest === 'needs-work') return `It was rejected by ${who}.`;
  if (playtest === 'retest')
    return `It has changed since it was rejected by ${who}, and needs a retest.`;
  if (blockers > 0) return `It has ${counted(blockers, 'open blocker')}.`;
  if (approvals >= requiredApprovals) return undefined;
  return `It has ${approvals} of the ${counted(requiredApprovals, 'approval')} that the pack requires.`;
}

/** A note with where it came from. */
export interface InboxNote extends Note {
  runId: string;
  levelId: string;
  tester: string;
  /** Whether it was made on the puzzle as it is now. */
  isCurrent: boolean;
}

export function notesOf(levelId: string, runs: readonly ListedRun[]): InboxNote[] {
  return runs.flatMap(({ id: runId, tester, isCurrent, notes }) =>
    notes.map((note) => ({ ...note, runId, levelId, tester, isCurrent })),
  );
}
