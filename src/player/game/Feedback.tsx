import { useState, type ReactElement } from 'react';
import { Opinion } from '../session/Opinion.tsx';
import { StillBoard } from '../session/StillBoard.tsx';
import { newId, type Play } from '../session/use-play.ts';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';

/** What a tester says of a stage. The note is kept as it is typed, so leaving loses none of it. */
export function Feedback({ play }: { play: Play }): ReactElement {
  const { run, amend, now } = play;
  const [say, { saves, kinds }] = [useSay(), useGame()];
  const [earlier] = useState(() => saves.outdatedRunOf(run.level));
  // A note that another tab begins meanwhile is shown beside this one, and not typed over.
  const [id] = useState(() => run.notes.at(-1)?.id ?? newId());
  const note = run.notes.find((each) => each.id === id);
  const others = run.notes.filter((each) => each !== note);
  function write(text: string): void {
    const at = note?.at ?? now();
    amend({ notes: text === '' ? others : [...others, { id, at, text }] });
  }
  return (
    <aside className="game-feedback" aria-label={say('tester.verdict')}>
      {earlier && (
        <section className="field" aria-label={say('map.retest')}>
          <p>{say('tester.changed')}</p>
          <div className="game-picture" inert>
            <StillBoard
              level={earlier.level}
              state={kinds.registry.kindNamed(earlier.level.kind).start(earlier.level)}
            />
          </div>
          {earlier.notes.map((old) => (
            <blockquote key={old.id}>“{old.text}”</blockquote>
          ))}
        </section>
      )}
      <Opinion play={play} />
      <label className="field">
        <span className="heading">{say('tester.notes')}</span>
        <textarea
          className="text-input"
          rows={4}
          maxLength={5000}
          placeholder={say('tester.notePrompt')}
          value={note?.text ?? ''}
          onChange={({ target }) => write(target.value)}
        />
      </label>
      {others.map((other) => (
        <p key={other.id}>{other.text}</p>
      ))}
      <p className="muted">{say('tester.saveLater')}</p>
    </aside>
  );
}
