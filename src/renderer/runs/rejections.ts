import { isOpen, type InboxNote } from '../../core/playtest/qa.ts';
import type { LevelSummary } from '../../ipc/catalogue.ts';

/** What the inbox filters and sorts by. */
export type InboxEntry = Pick<
  InboxNote,
  'levelId' | 'tester' | 'text' | 'severity' | 'owner' | 'isResolved'
>;

/** The standing rejections that no open note of their tester explains. They too hold a stage back. */
export function unexplainedRejectionsOf(
  levels: readonly LevelSummary[],
  notes: readonly InboxNote[],
): InboxEntry[] {
  const explained = new Set(
    notes.filter(isOpen).map(({ levelId, tester }) => `${levelId} ${tester.trim()}`),
  );
  return levels.flatMap(({ id, qa, playtest }) =>
    (qa?.rejectedBy ?? [])
      .filter((tester) => !explained.has(`${id} ${tester}`))
      .map((tester) => ({
        levelId: id,
        tester,
        severity: 'blocker',
        text: `Rejected, with no open note. ${playtest === 'retest' ? 'It has changed since, and needs a retest.' : 'It is held back until it is approved.'}`,
      })),
  );
}
