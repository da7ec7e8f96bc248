import type { ReactElement } from 'react';
import { tiers } from '../../kit/analysis.ts';
import { keepFocus } from '../../kit/ui/board/BoardPane.tsx';
import { useSay } from '../words.ts';
import type { Play } from './use-play.ts';

const reviews = ['approved', 'needs-work'] as const;

/** How hard the level felt to the tester, and whether they approve it. */
export function Opinion({ play: { run, amend } }: { play: Play }): ReactElement {
  const say = useSay();
  return (
    <>
      <Choice
        label={say('tester.felt')}
        value={run.felt}
        options={tiers.map((tier, index) => [index + 1, say(`tier.${tier}`)])}
        onChange={(felt) => amend({ felt })}
      />
      <Choice
        label={say('tester.ready')}
        value={run.review}
        options={reviews.map((review) => [review, say(`tester.${review}`)])}
        onChange={(review) => amend({ review })}
      />
      {run.review === 'approved' && run.outcome !== 'solved' && (
        <p className="muted" role="status">
          {say('tester.solveFirst')}
        </p>
      )}
    </>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: readonly (readonly [T, string])[];
  onChange(value: T | undefined): void;
}

/** One of a few options, or none. */
function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): ReactElement {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="heading">{label}</span>
      <div className="choice" onMouseDown={keepFocus}>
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
