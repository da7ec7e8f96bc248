import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { errorsOf, type Analysis } from '../../kit/analysis.ts';
import { useDrag } from '../../kit/ui/editor/drag.ts';
import { counted } from '../../kit/words.ts';
import { headlineOf } from '../inspector/Verdict.tsx';
import { knownOf, useAnalysis } from '../state/analysis.ts';

/** Follows the pointer during a drag, and says what the level would be if it ended here. */
export function DragBadge(): ReactElement | null {
  const carried = useDrag((state) => state.carried);
  const outcome = useAnalysis((state) =>
    state.isLate ? outcomeOf(state.early) : outcomeOf(knownOf(state)),
  );
  if (!carried) return null;
  const { at, picture, note } = carried;
  return createPortal(
    <div className="drag-badge" style={{ translate: `${at.x}px ${at.y}px` }}>
      {picture}
      <span>{note ?? `Drop here: ${outcome}`}</span>
    </div>,
    document.body,
  );
}

function outcomeOf({ verdict, solutions, rating, findings = [] }: Partial<Analysis>): string {
  if (!verdict || !solutions) return 'solving…';
  const errors = errorsOf({ findings }).length;
  const headline = headlineOf({ verdict, solutions }).toLowerCase();
  if (!rating) return headline;
  return `${headline}, ${errors > 0 ? counted(errors, 'problem') : rating.overall.toFixed(1)}`;
}
