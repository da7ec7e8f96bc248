import { Check, LoaderCircle, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorsOf, type Analysis } from '../../kit/analysis.ts';
import { counted } from '../../kit/words.ts';
import { CountAll } from './CountAll.tsx';

export function headlineOf({
  verdict,
  solutions,
}: Pick<Analysis, 'verdict' | 'solutions'>): string {
  switch (verdict) {
    case 'none':
      return 'No solution';
    case 'unique':
      return 'One solution';
    case 'multiple':
      return `${solutions.exact ? '' : 'At least '}${counted(solutions.count, 'solution')}`;
    case 'solvable':
      return 'At least one solution';
    case 'unknown':
      return 'Not decided';
  }
}

/** What the verdict means for the level. The heading has the count, and the findings the causes. */
function sentenceOf({
  verdict,
  summary,
  walk = [],
  findings = [],
}: Partial<Analysis>): string | undefined {
  if (!verdict || verdict === 'unknown' || verdict === 'solvable') return summary;
  const errors = errorsOf({ findings }).length;
  if (errors > 0) {
    const problems = `${counted(errors, 'problem')} to mend`;
    return verdict === 'unique'
      ? `It has one solution, but ${problems}.`
      : `There ${errors === 1 ? 'is' : 'are'} ${problems} before it can ship.`;
  }
  if (verdict === 'none' || walk.length === 0) return summary;
  return `It is solved in ${counted(walk.length, 'step')}, and is ready to ship.`;
}

interface VerdictProps {
  known: Partial<Analysis>;
  isSolving: boolean;
  /** The level has nothing to solve yet, which is no fault. */
  isUnstarted: boolean;
  failure: string | null;
}

export function Verdict({ known, isSolving, isUnstarted, failure }: VerdictProps): ReactElement {
  const { verdict, solutions, findings = [] } = known;
  const isReady = failure === null && errorsOf({ findings }).length === 0;
  let headline = failure === null ? 'Solving…' : 'Not analysed';
  if (isUnstarted) headline = 'Nothing to solve yet';
  else if (verdict && solutions) {
    const isSolved = verdict === 'unique' || verdict === 'solvable';
    headline = isSolved && !isReady ? 'Not ready to ship' : headlineOf({ verdict, solutions });
  }
  return (
    <div className="verdict" role="status" data-verdict={verdict} data-late={isSolving}>
      <h2>
        {isSolving || (!verdict && failure === null) ? (
          <LoaderCircle className="spinner" size={20} role="img" aria-label="Solving" />
        ) : (
          <span
            className="verdict-mark"
            data-ready={isUnstarted ? 'unstarted' : isReady}
            role="img"
            aria-label={isReady ? 'Ready' : 'Not ready'}
          >
            {isReady && <Check size={13} strokeWidth={3} aria-hidden />}
            {isUnstarted && <Pencil size={11} strokeWidth={2.5} aria-hidden />}
          </span>
        )}
        {headline}
      </h2>
      <p>
        {failure ??
          (isUnstarted ? 'The level is solved and rated as you draw it.' : sentenceOf(known))}{' '}
        <CountAll />
      </p>
    </div>
  );
}
