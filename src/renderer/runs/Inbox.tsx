import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { InboxNote } from '../../core/playtest/qa.ts';
import { severities } from '../../core/playtest/run.ts';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import { counted } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { designLevel } from '../state/level-edits.ts';
import { useQuery } from '../state/query.ts';
import { Choose } from '../ui/Choose.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { NoteCard } from './NoteCard.tsx';
import { unexplainedRejectionsOf, type InboxEntry } from './rejections.ts';

const pageSize = 50;
const mostRejected = 10_000;
const facets = {
  State: ({ isResolved }) => (isResolved ? 'resolved' : 'open'),
  Severity: ({ severity = 'minor' }) => severity,
  Owner: ({ owner }) => owner || 'nobody',
  Tester: ({ tester }) => tester || 'no name',
} satisfies Record<string, (entry: InboxEntry) => string>;
const weightOf = ({ severity = 'minor' }: InboxEntry): number => severities.indexOf(severity);

const isNote = (entry: InboxEntry): entry is InboxNote => 'runId' in entry;

/** Main is asked, since the window knows only the levels that it has listed. */
function useLevelsWith(status: 'needs-work' | 'retest', packId: string | null): LevelSummary[] {
  return (
    useQuery('levels.list', { packId, query: '', filter: { status }, limit: mostRejected })
      ?.levels ?? []
  );
}

/** Every note on the open pack, and every rejection that has none, the gravest first. */
export function Inbox(): ReactElement {
  const packId = useCatalogue((state) => state.packId);
  const summaries = useCatalogue((state) => state.summaries);
  const notes = useQuery('runs.notes', { packId });
  const rejected = [...useLevelsWith('needs-work', packId), ...useLevelsWith('retest', packId)];
  const all = notes ? [...unexplainedRejectionsOf(rejected, notes), ...notes] : [];
  const [filter, setFilter] = useState<Partial<Record<string, string>>>({ State: 'open' });
  const [limit, setLimit] = useState(pageSize);
  const titleOf = ({ levelId }: InboxEntry): string =>
    (summaries.get(levelId) ?? rejected.find(({ id }) => id === levelId))?.title ?? levelId;
  const shown = all
    .filter((entry) =>
      Object.entries(facets).every(([name, read]) =>
        [undefined, read(entry)].includes(filter[name]),
      ),
    )
    .filter((entry) =>
      `${titleOf(entry)} ${entry.text}`.toLowerCase().includes(filter.text?.toLowerCase() ?? ''),
    )
    .sort((a, b) => weightOf(b) - weightOf(a));
  const noteCount = shown.filter(isNote).length;
  return (
    <div className="inbox" role="region" aria-label="Inbox">
      <div className="inbox-filters">
        {Object.entries(facets).map(([name, read]) => (
          <Choose
            key={name}
            label={name}
            value={filter[name]}
            options={[...new Set([...all.map(read), filter[name] ?? []].flat())]
              .sort()
              .map((it) => [it, it])}
            onChange={(value) => setFilter({ ...filter, [name]: value })}
          />
        ))}
        <label className="field">
          <span className="muted">Text</span>
          <input
            className="text-input"
            onChange={({ target }) => setFilter({ ...filter, text: target.value })}
          />
        </label>
      </div>
      <p className="muted">
        {counted(noteCount, 'note')}
        {shown.length > noteCount && ` and ${counted(shown.length - noteCount, 'rejection')}`}. An
        open blocker holds its stage back.
      </p>
      {all.length === 0 && (
        <EmptyState
          title="No notes yet"
          advice="Testers' notes come here when they play, or when you import their runs."
        />
      )}
      {shown.slice(0, limit).map((entry) => {
        const heading = (
          <Button className="link" onPress={() => designLevel(entry.levelId)}>
            {titleOf(entry)}
          </Button>
        );
        return isNote(entry) ? (
          <NoteCard key={`${entry.runId} ${entry.id}`} note={entry} heading={heading} />
        ) : (
          <article
            key={`${entry.levelId} ${entry.tester}`}
            className="note-card"
            data-severity={entry.severity}
          >
            <header>
              {heading} <span className="muted">{entry.tester || 'A tester'}</span>
            </header>
            <p>{entry.text}</p>
          </article>
        );
      })}
      {shown.length > limit && (
        <Button className="button" onPress={() => setLimit(limit + pageSize)}>
          Show more
        </Button>
      )}
    </div>
  );
}
