import type { ReactElement } from 'react';
import { isOfEarlierVersion } from '../../core/playtest/qa.ts';
import type { Run } from '../../core/playtest/run.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useQuery } from '../state/query.ts';
import { BoardPair } from '../ui/BoardPair.tsx';

/** For a level that has changed since it was rejected, or since this tester played it: what was said, and what changed. */
export function Retest({ run: { level, tester } }: { run: Run }): ReactElement | null {
  const qa = useCatalogue(({ summaries }) => summaries.get(level.id)?.qa);
  const runs = useQuery('runs.list', { levelId: level.id }, qa !== undefined) ?? [];
  const old = runs.filter(isOfEarlierVersion);
  const earlier =
    old.find((it) => it.tester.trim() === tester.trim() && (it.review ?? it.notes[0])) ??
    old.find(({ review }) => review === 'needs-work' && qa?.playtest === 'retest');
  const played = useQuery('runs.get', { id: earlier?.id ?? '' }, earlier !== undefined);
  if (!earlier || !played) return null;
  return (
    <section aria-label="Retest">
      <h2 className="heading">Retest</h2>
      <p>
        It has changed since {earlier.tester || 'a tester'}{' '}
        {earlier.review === 'needs-work' ? 'rejected' : 'played'} it.
      </p>
      {earlier.notes.map(({ id, text, replies = [] }) => (
        <blockquote key={id}>
          “{text}” {replies.map((reply) => `${reply.author || 'Reply'}: ${reply.text}`).join(' ')}
        </blockquote>
      ))}
      <BoardPair
        sides={[
          ['Before', played.level],
          ['Now', level],
        ]}
      />
    </section>
  );
}
