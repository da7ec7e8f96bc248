import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { InboxNote } from '../../core/playtest/qa.ts';
import { severities } from '../../core/playtest/run.ts';
import { counted } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { designLevel } from '../state/level-edits.ts';
import { useQuery } from '../state/query.ts';
import { Choose } from '../ui/Choose.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { NoteCard } from './NoteCard.tsx';

const pageSize = 50;
const facets = {
  State: ({ isResolved }) => (isResolved ? 'resolved' : 'open'),
  Severity: ({ severity = 'minor' }) => severity,
  Owner: ({ owner }) => owner || 'nobody',
  Tester: ({ tester }) => tester || 'no name',
} satisfies Record<string, (note: InboxNote) => string>;
const weightOf = ({ severity = 'minor' }: InboxNote): number => severities.indexOf(severity);

/** Every note on the open pack: the gravest first, and then in play order. */
export function Inbox(): ReactElement {
  const packId = useCatalogue((state) => state.packId);
  const summaries = useCatalogue((state) => state.summaries);
  const all = useQuery('runs.notes', { packId }) ?? [];
  const [filter, setFilter] = useState<Partial<Record<string, string>>>({ State: 'open' });
  const [limit, setLimit] = useState(pageSize);
  const titleOf = ({ levelId }: InboxNote): string => summaries.get(levelId)?.title ?? levelId;
  const notes = all
    .filter((note) =>
      Object.entries(facets).every(([name, read]) =>
        [undefined, read(note)].includes(filter[name]),
      ),
    )
    .filter((note) =>
      `${titleOf(note)} ${note.text}`.toLowerCase().includes(filter.text?.toLowerCase() ?? ''),
    )
    .sort((a, b) => weightOf(b) - weightOf(a));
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
        {counted(notes.length, 'note')}. An open blocker holds its stage back.
      </p>
      {all.length === 0 && (
        <EmptyState
          title="No notes yet"
          advice="Testers' notes come here when they play, or when you import their runs."
        />
      )}
      {notes.slice(0, limit).map((note) => (
        <NoteCard
          key={`${note.runId} ${note.id}`}
          note={note}
          heading={
            <Button className="link" onPress={() => designLevel(note.levelId)}>
              {titleOf(note)}
            </Button>
          }
        />
      ))}
      {notes.length > limit && (
        <Button className="button" onPress={() => setLimit(limit + pageSize)}>
          Show more
        </Button>
      )}
    </div>
  );
}
