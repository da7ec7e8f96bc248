import type { ReactElement } from 'react';
import { tiers } from '../../engine/analysis.ts';
import { capitalised } from '../../engine/words.ts';
import type { Play } from '../session/use-play.ts';

const reviews = [
  ['approved', 'Approved'],
  ['needs-work', 'Needs work'],
] as const;

/** What a tester says of a stage. The note is kept as it is typed, so leaving loses none of it. */
export function Feedback({ play: { run, amend, now } }: { play: Play }): ReactElement {
  const note = run.notes.at(0);
  function write(text: string): void {
    const at = note?.at ?? (run.outcome === 'solved' ? run.elapsed : now());
    amend({ notes: text === '' ? [] : [{ id: `${run.id}-note`, at, text }] });
  }
  return (
    <aside className="game-feedback" aria-label="Your verdict">
      <Choice
        label="How hard did it feel?"
        value={run.felt}
        options={tiers.map((tier, index) => [index + 1, capitalised(tier)])}
        onChange={(felt) => amend({ felt })}
      />
      <Choice
        label="Is it ready?"
        value={run.review}
        options={reviews}
        onChange={(review) => amend({ review })}
      />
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

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: readonly (readonly [T, string])[];
  onChange(value: T | undefined): void;
}

function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): ReactElement {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="heading">{label}</span>
      <div className="choice">
        {options.map(([option, text]) => (
          <button
            key={text}
            className="button"
            aria-pressed={option === value}
            onClick={() => onChange(option === value ? undefined : option)}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}
