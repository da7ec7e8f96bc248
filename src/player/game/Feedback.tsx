import { useState, type ReactElement } from 'react';
import { Opinion } from '../session/Opinion.tsx';
import { newId, type Play } from '../session/use-play.ts';

/** What a tester says of a stage. The note is kept as it is typed, so leaving loses none of it. */
export function Feedback({ play }: { play: Play }): ReactElement {
  const { run, amend, now } = play;
  // A note that another tab begins meanwhile is shown beside this one, and not typed over.
  const [id] = useState(() => run.notes.at(-1)?.id ?? newId());
  const note = run.notes.find((each) => each.id === id);
  const others = run.notes.filter((each) => each !== note);
  function write(text: string): void {
    const at = note?.at ?? now();
    amend({ notes: text === '' ? others : [...others, { id, at, text }] });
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
      {others.map((other) => (
        <p key={other.id}>{other.text}</p>
      ))}
      <p className="muted">Save your runs from the list of stages when you are done.</p>
    </aside>
  );
}
