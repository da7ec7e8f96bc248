import { Check, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorsOf, type Analysis } from '../../engine/analysis.ts';
import { counted } from '../../engine/words.ts';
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

interface VerdictProps {
  known: Partial<Analysis>;
  isSolving: boolean;
  failure: string | null;
}

export function Verdict({ known, isSolving, failure }: VerdictProps): ReactElement {
  const { verdict, solutions, summary, findings = [] } = known;
  const isReady = failure === null && errorsOf({ findings }).length === 0;
  let headline = failure === null ? 'Solving…' : 'Not analysed';
  if (verdict && solutions) {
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
            data-ready={isReady}
            role="img"
            aria-label={isReady ? 'Ready' : 'Not ready'}
          >
            {isReady && <Check size={13} strokeWidth={3} aria-hidden />}
          </span>
        )}
        {headline}
      </h2>
      <p>
        {failure ?? summary} <CountAll />
      </p>
    </div>
  );
}
