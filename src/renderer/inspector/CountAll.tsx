import type { ReactElement } from 'react';
import { useActions } from '../../kit/ui/actions/action.ts';
import { countAll, useAnalysis } from '../state/analysis.ts';

/** Lets a count that the budget cut short run on. */
export function CountAll(): ReactElement | null {
  const isCutShort = useAnalysis(({ answer }) => answer?.analysis.solutions.exact === false);
  const label = 'Count every solution';
  useActions([
    { id: 'count', label, menu: 'Level', section: 8, enabled: isCutShort, run: countAll },
  ]);
  if (!isCutShort) return null;
  return (
    <button className="link" onClick={() => void countAll()}>
      {label}
    </button>
  );
}
