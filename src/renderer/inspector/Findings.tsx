import { useState, type ReactElement } from 'react';
import type { Finding } from '../../kit/analysis.ts';
import { pointAt } from '../state/editor.ts';
import { Fixes } from './Fixes.tsx';

const severities = ['error', 'warning', 'info'];
const severityLabels = { error: 'Error', warning: 'Warning', info: 'Note' };
const shownAtFirst = 3;

interface FindingsProps {
  findings: readonly Finding[];
  /** The one among them that only says how to begin. */
  firstStep: Finding | undefined;
}

export function Findings({ findings, firstStep }: FindingsProps): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (findings.length === 0) return null;
  const worstFirst = findings.toSorted(
    (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
  );
  return (
    <>
      <ul className="findings" aria-label="Findings">
        {(showsAll ? worstFirst : worstFirst.slice(0, shownAtFirst)).map((finding, index) => (
          <FindingCard key={index} finding={finding} isAdvice={finding === firstStep} />
        ))}
      </ul>
      {findings.length > shownAtFirst && (
        <button className="link more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${findings.length - shownAtFirst} more`}
        </button>
      )}
    </>
  );
}

function FindingCard({ finding, isAdvice }: { finding: Finding; isAdvice: boolean }): ReactElement {
  return (
    <li
      className={`finding ${isAdvice ? 'info' : finding.severity}`}
      data-code={finding.code}
      onPointerEnter={() => pointAt(finding)}
      onPointerLeave={() => pointAt(null)}
      onFocus={() => pointAt(finding)}
      onBlur={() => pointAt(null)}
    >
      <strong>
        {finding.title} <small>{isAdvice ? 'Next step' : severityLabels[finding.severity]}</small>
      </strong>
      <p>{finding.message}</p>
      <Fixes fixes={finding.fixes} />
    </li>
  );
}
