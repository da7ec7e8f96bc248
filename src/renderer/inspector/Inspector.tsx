import './inspector.css';
import { type ReactElement, type ReactNode } from 'react';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { diagnosisOf, useAnalysis } from '../state/analysis.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { Details } from './Details.tsx';
import { Difficulty } from './Difficulty.tsx';
import { Findings } from './Findings.tsx';
import { OpenNotes } from './OpenNotes.tsx';
import { Tags } from './Tags.tsx';
import { Verdict } from './Verdict.tsx';
import { WalkList } from './WalkList.tsx';

export function Inspector(): ReactElement {
  const level = useCatalogue(levelOf);
  return (
    <aside className="inspector" aria-label="Inspector">
      {level && <Report level={level} />}
      {level && <Details level={level} />}
      {level && <Tags key={level.id} level={level} />}
    </aside>
  );
}

/** Only the verdict in it watches what changes while the pointer moves. */
function Report({ level }: { level: StoredLevel }): ReactElement {
  const { unstartedCode, walkTitle } = editorViewNamed(level.kind);
  const findings = useAnalysis((state) => diagnosisOf(state)?.findings) ?? [];
  const rated = useAnalysis(({ early, answer }) =>
    early?.known.rating ? early.known : answer?.analysis,
  );
  const walk = useAnalysis(({ answer }) => answer?.analysis.walk);
  const answered = useAnalysis((state) => state.answered);
  const firstStep = findings.find(({ code }) => code === unstartedCode);
  return (
    <>
      <div
        className="inspector-report"
        tabIndex={0}
        role="group"
        aria-label="Report"
        data-answered={answered}
      >
        <section>
          <Verdict unstartedCode={unstartedCode} />
          <Part of="findings">
            <Findings findings={findings} firstStep={firstStep} />
          </Part>
        </section>
        <OpenNotes levelId={level.id} />
        <section>
          <Part of="rating">
            <Difficulty level={level} analysis={rated} />
          </Part>
        </section>
      </div>
      <Part of="walk" className="inspector-walk">
        <h2 className="heading">{walkTitle}</h2>
        <WalkList walk={firstStep || !walk ? [] : walk} />
      </Part>
    </>
  );
}

interface PartProps {
  of: 'findings' | 'rating' | 'walk';
  className?: string;
  children: ReactNode;
}

/** Dims a part of the answer while it is out of date. */
function Part({ of, className = '', children }: PartProps): ReactElement {
  const isLate = useAnalysis(
    ({ isLate, early }) => isLate && (of === 'walk' || !early?.isCurrent || !early.known[of]),
  );
  return (
    <div className={`dimmed-when-late ${className}`} data-late={isLate} aria-busy={isLate}>
      {children}
    </div>
  );
}
