import './inspector.css';
import { useMemo, type ReactElement } from 'react';
import { editorViews } from '../../kinds/editor-views.ts';
import { knownOf, useAnalysis } from '../state/analysis.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { Difficulty } from './Difficulty.tsx';
import { Findings } from './Findings.tsx';
import { Tags } from './Tags.tsx';
import { Verdict } from './Verdict.tsx';
import { WalkList } from './WalkList.tsx';

export function Inspector(): ReactElement {
  const level = useCatalogue(levelOf);
  const state = useAnalysis();
  const { answer, early, judged, isLate, failure } = state;
  const known = knownOf(state);
  const findings = known.findings ?? [];
  const firstStep = findings.find(
    ({ code }) => level && code === editorViews[level.kind].unstartedCode,
  );
  const walk = firstStep ? undefined : answer?.analysis.walk;
  const walkList = useMemo(() => <WalkList walk={walk ?? []} />, [walk]);
  const tags = useMemo(() => level && <Tags key={level.id} level={level} />, [level]);
  return (
    <aside className="inspector" aria-label="Inspector" aria-busy={isLate} data-judged={judged}>
      {level && (
        <>
          <div className="inspector-report" tabIndex={0} role="group" aria-label="Report">
            <section>
              <Verdict
                known={known}
                isSolving={isLate && !early.verdict}
                isUnstarted={firstStep !== undefined}
                failure={failure}
              />
              <div data-late={isLate && !early.findings}>
                <Findings findings={findings} firstStep={firstStep} />
              </div>
            </section>
            <section data-late={isLate && !early.rating}>
              <Difficulty rating={known.rating ?? null} metrics={known.metrics} />
            </section>
          </div>
          <section className="inspector-walk" data-late={isLate}>
            <h2 className="heading">{editorViews[level.kind].walkTitle}</h2>
            {walkList}
          </section>
          {tags}
        </>
      )}
    </aside>
  );
}
