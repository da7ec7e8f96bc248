import { memo, useEffect, type ReactElement } from 'react';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { registry } from '../../kinds/index.ts';
import { counted } from '../../kit/words.ts';
import { useIsBlind } from '../playtest/run-store.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { wantLevel } from '../state/loading.ts';
import { useWindow } from '../state/window.ts';
import { Thumbnail } from '../ui/Guarded.tsx';
import { RatingBadge } from '../ui/RatingBadge.tsx';

function testerMarkOf({ playtest, qa }: LevelSummary, tester: string): string | undefined {
  if (playtest === 'needs-work') return 'Rejected';
  if (playtest === 'retest' || qa?.outdatedFor.includes(tester)) return 'Retest';
  return qa?.playedBy.includes(tester) ? 'Played' : undefined;
}

/** A level's thumbnail, title, size, problems and rating. */
export const LevelRow = memo(function LevelRow({ id }: { id: string }): ReactElement | null {
  const summary = useCatalogue(({ summaries }) => summaries.get(id));
  const level = useCatalogue(({ levels }) => levels.get(id));
  const isTesting = useWindow(({ view }) => view === 'playtest');
  const tester = useWindow((state) => state.tester.trim());
  const isBlind = useIsBlind(id);
  // A level that an undo has unloaded is asked for again when it is listed again.
  useEffect(() => (level ? undefined : wantLevel(id)), [id, level, summary]);
  if (!summary) return null;
  const isEmpty = level !== undefined && editorViewNamed(level.kind).isEmpty(level);
  const errors = isEmpty ? 0 : (summary.status?.errors ?? 0);
  const mark = isTesting && testerMarkOf(summary, tester);
  const failure = summary.status?.failure;
  return (
    <>
      <span className="thumbnail" aria-hidden>
        {level && <Thumbnail level={level} isTesting={isTesting} />}
      </span>
      <span className="level-text">
        <span className="level-title">{summary.title}</span>
        <span className="level-note">
          <span>
            {registry.kindNamed(summary.kind).label} {summary.size}
            {isEmpty && ' · empty'}
          </span>
          {errors > 0 && (
            <strong className="problems" title={failure}>
              {' '}
              · {failure ? 'not analysed' : counted(errors, 'problem')}
            </strong>
          )}
        </span>
      </span>
      {mark && (
        <span className="tester-mark" data-mark={mark}>
          {mark}
        </span>
      )}
      {!isBlind && <RatingBadge rating={summary.status?.rating} />}
    </>
  );
});
