import { Check, LoaderCircle, Pencil } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { registry } from '../../kinds/index.ts';
import { errorsOf, type Analysis } from '../../kit/analysis.ts';
import type { Judgement } from '../../kit/phases.ts';
import { isSolverKind } from '../../kit/solver-kind.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { counted } from '../../kit/words.ts';
import { countAll, useAnalysis } from '../state/analysis.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useHold } from './OpenNotes.tsx';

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
      if (solutions.upToSymmetry === 1) return 'One solution, up to symmetry';
      return `${solutions.exact ? '' : 'At least '}${counted(solutions.count, 'solution')}`;
    case 'solvable':
      return 'At least one solution';
    case 'unknown':
      return 'Not decided';
  }
}

/** What the verdict means for the level. The heading has the count, and the findings the causes. */
function sentenceOf(
  { verdict, summary, walk, findings = [] }: Partial<Analysis>,
  hold?: string,
): string | undefined {
  if (!verdict || verdict === 'unknown' || verdict === 'solvable') return summary;
  const errors = errorsOf({ findings }).length;
  // The causes of no solution are not all known until the whole answer comes.
  if (errors > 0 && (verdict !== 'none' || walk)) {
    const problems = `${counted(errors, 'problem')} to mend`;
    return verdict === 'unique'
      ? `It has one solution, but ${problems}.`
      : `There ${errors === 1 ? 'is' : 'are'} ${problems} before it can ship.`;
  }
  if (verdict === 'none' || !walk?.length) return summary;
  if (hold) return `It is proven, but QA holds it back. ${hold}`;
  return `It is solved in ${counted(walk.length, 'step')}, and is ready to ship.`;
}

/** A level with the finding `unstartedCode` has nothing to solve yet, which is no fault. */
export function Verdict({ unstartedCode }: { unstartedCode: string }): ReactElement {
  const { answer, judgement, judged, isLate, isSolving, failure } = useAnalysis();
  const hold = useHold(useCatalogue((state) => state.levelId));
  // An answer that agrees with a newer verdict stands for a blink, so the sentence does not flicker.
  const stands = !judgement || (!isLate && !!answer && isAlike(judgement, answer.analysis));
  const known: Partial<Analysis> = (stands ? answer?.analysis : judgement) ?? {};
  const { verdict, solutions, findings = [] } = known;
  const isUnstarted = findings.some(({ code }) => code === unstartedCode);
  const isReady = failure === null && solutions?.count !== 0 && !errorsOf({ findings })[0];
  let headline = failure === null ? 'Solving…' : 'Not analysed';
  if (isUnstarted) headline = 'Nothing to solve yet';
  else if (verdict && solutions) {
    const isSolved = verdict === 'unique' || verdict === 'solvable';
    headline = isSolved && !isReady ? 'Not ready to ship' : headlineOf({ verdict, solutions });
  }
  return (
    <div
      className="verdict"
      role="status"
      data-verdict={verdict}
      data-judged={judged}
      data-late={isSolving}
    >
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
          (isUnstarted
            ? 'The level is solved and rated as you draw it.'
            : sentenceOf(known, hold))}{' '}
        <CountAll isShown={stands && !isLate} />
      </p>
    </div>
  );
}

function isAlike(judgement: Judgement, analysis: Analysis): boolean {
  if (headlineOf(judgement) !== headlineOf(analysis)) return false;
  return judgement.verdict === 'none' || errorsOf(judgement).length === errorsOf(analysis).length;
}

/** Lets a count that the budget cut short run on. */
const CountAll = memo(function CountAll({ isShown }: { isShown: boolean }): ReactElement | null {
  const isCutShort = useAnalysis(
    ({ answer }) =>
      answer?.analysis.solutions.exact === false &&
      // A studio's own solver decides by itself how far it counts.
      !isSolverKind(registry.kindNamed(answer.level.kind)) &&
      !answer.analysis.findings[0]?.code.startsWith('kind-'),
  );
  const label = 'Count every solution';
  useActions([
    { id: 'count', label, menu: 'Level', section: 8, enabled: isCutShort, run: countAll },
  ]);
  if (!isCutShort || !isShown) return null;
  return (
    <button className="link" onClick={() => void countAll()}>
      {label}
    </button>
  );
});
