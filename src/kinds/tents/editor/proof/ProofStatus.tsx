import type { ReactElement } from 'react';
import { isClosed, openCases } from '../../proof/tester-proof-tree.ts';
import type { Proving } from './use-proof.ts';

function Card({ look, title, text }: { look: string; title?: string; text: string }): ReactElement {
  return (
    <div className={`play-card ${look}`}>
      <span>
        {title && <strong>{title}</strong>} {text}
      </span>
    </div>
  );
}

function advice({ tree, canStep, pending, split }: Proving): string {
  if (pending) return 'Now name the rule that gives the marked changes.';
  if (split && openCases(tree, split).length === 1)
    return 'One case is left, so all of it can be merged back.';
  if (!canStep) return 'Select the end of an open branch to go on.';
  return split
    ? 'Go on in this case, close it with a contradiction, or merge what the open cases agree on.'
    : 'Mark a step on the board and name its rule, or choose a case rule.';
}

/** The one thing that the tester most needs to know now. */
export function ProofStatus({
  proving,
  isReadOnly,
}: {
  proving: Proving;
  isReadOnly: boolean;
}): ReactElement {
  const { refusal, armed, problem, isDone, tree } = proving;
  if (refusal)
    return <Card look="broken" title={refusal.rule && `${refusal.rule}:`} text={refusal.reason} />;
  if (armed) {
    const isLine = armed.kind === 'case' && armed.asks === 'line';
    const text = isLine ? 'Pick the clue of a row or a column.' : 'Pick the cell where it applies.';
    return <Card look="hint" title={`${armed.name}:`} text={`${text} Esc cancels.`} />;
  }
  if (problem)
    return (
      <Card
        look="broken"
        text={isReadOnly ? problem : `${problem} A new step replaces what is not shown.`}
      />
    );
  if (isDone)
    return <Card look="solved" title="Proved" text="Every tent follows from the rules." />;
  if (isClosed(tree, 0))
    return (
      <Card look="broken" title="No solution." text="The main line ends in a contradiction." />
    );
  return <p className="play-goal">{isReadOnly ? 'This proof is unfinished.' : advice(proving)}</p>;
}
