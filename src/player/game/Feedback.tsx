import type { ReactElement } from 'react';
import { Opinion } from '../session/Opinion.tsx';
import type { Play } from '../session/use-play.ts';

/** What a tester says of a stage. The note is kept as it is typed, so leaving loses none of it. */
export function Feedback({ play }: { play: Play }): ReactElement {
  const { run, amend, now } = play;
  const note = run.notes.at(0);
  function write(text: string): void {
    const at = note?.at ?? now();
    amend({ notes: text === '' ? [] : [{ id: `${run.id}-note`, at, text }] });
  }
  return (
    <aside className="game-feedback" aria-label="Your verdict">
      <Opinion play={play} />
      <label className="field">
        <span className="heading">Notes</span>
        <textarea
          className="text-input"
          rows={4}
          maxLength={5000}
          placeholder="What should the designer know?"
          value={note?.text ?? ''}
          onChange={({ target }) => write(target.value)}
        />
      </label>
      <p className="muted">Save your runs from the list of stages when you are done.</p>
    </aside>
  );
}
