import type { ReactElement } from 'react';
import { holdOf, isOpen, notesOf, type InboxNote } from '../../core/playtest/qa.ts';
import { NoteCard } from '../runs/NoteCard.tsx';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { useQuery } from '../state/query.ts';

/** Why QA holds the level back, if it does. */
export function useHold(levelId: string | null): string | undefined {
  return useCatalogue((state) =>
    holdOf(state.summaries.get(levelId ?? '')?.qa, packOf(state)?.requiredApprovals),
  );
}

export function useOpenNotes(levelId: string): InboxNote[] {
  const hasSome = useCatalogue(({ summaries }) => !!summaries.get(levelId)?.qa?.openNotes);
  return notesOf(levelId, useQuery('runs.list', { levelId }, hasSome) ?? []).filter(isOpen);
}

/** They are numbered as their pins on the board are. */
export function OpenNotes({ levelId }: { levelId: string }): ReactElement | null {
  const notes = useOpenNotes(levelId);
  if (notes.length === 0) return null;
  return (
    <section className="open-notes" aria-label="Open notes">
      <h2 className="heading">Open notes</h2>
      {notes.map((note, index) => (
        <NoteCard key={`${note.runId} ${note.id}`} note={note} heading={`${index + 1}.`} />
      ))}
    </section>
  );
}
