import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Finding, Fix } from '../../engine/analysis.ts';
import { useAnalysis } from '../state/analysis.ts';
import { currentLevel } from '../state/catalogue.ts';
import { pointAt, showPeek } from '../state/editor.ts';
import { applyFix, patched } from '../state/fixes.ts';

const severities = ['error', 'warning', 'info'];
const severityLabels = { error: 'Error', warning: 'Warning', info: 'Note' };
const shownAtFirst = 3;

export function Findings({ findings }: { findings: readonly Finding[] }): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (findings.length === 0) return null;
  const worstFirst = findings.toSorted(
    (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
  );
  return (
    <>
      <ul className="findings" aria-label="Findings">
        {(showsAll ? worstFirst : worstFirst.slice(0, shownAtFirst)).map((finding, index) => (
          <FindingCard key={index} finding={finding} />
        ))}
      </ul>
      {findings.length > shownAtFirst && (
        <Button className="link more" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${findings.length - shownAtFirst} more`}
        </Button>
      )}
    </>
  );
}

function FindingCard({ finding }: { finding: Finding }): ReactElement {
  return (
    <li
      className={`finding ${finding.severity}`}
      data-code={finding.code}
      onPointerEnter={() => pointAt(finding)}
      onPointerLeave={() => pointAt(null)}
    >
      <strong>
        {finding.title} <small>{severityLabels[finding.severity]}</small>
      </strong>
      <p>{finding.message}</p>
      {finding.fixes.length > 0 && (
        <div className="button-row">
          {finding.fixes.map((fix, index) => (
            <FixButton key={index} fix={fix} />
          ))}
        </div>
      )}
    </li>
  );
}

function FixButton({ fix }: { fix: Fix }): ReactElement {
  // A fix that is still on screen from an earlier state of the level must not touch this one.
  const subject = (): ReturnType<typeof currentLevel> => {
    const level = currentLevel();
    return level === useAnalysis.getState().answer?.level ? level : undefined;
  };
  function peek(isOn: boolean): void {
    const level = subject();
    showPeek(isOn && level && 'patch' in fix ? patched(level, fix.patch) : null);
  }
  function apply(): void {
    const level = subject();
    if (level) void applyFix(level, fix);
  }
  return (
    <Button className="button small" onHoverChange={peek} onFocusChange={peek} onPress={apply}>
      {fix.label}
    </Button>
  );
}
