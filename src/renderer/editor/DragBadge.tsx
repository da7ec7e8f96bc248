import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { errorsOf, type Analysis } from '../../kit/analysis.ts';
import type { Judgement } from '../../kit/phases.ts';
import { useDrag } from '../../kit/ui/editor/drag.ts';
import { counted } from '../../kit/words.ts';
import { headlineOf } from '../inspector/Verdict.tsx';
import { useAnalysis } from '../state/analysis.ts';

/** Follows the pointer during a drag, and says what the level would be if it ended here. */
export function DragBadge(): ReactElement | null {
  const { pointer, badge } = useDrag();
  const outcome = useAnalysis(({ isSolving, judgement, answer }) => {
    const known = judgement ?? answer?.analysis;
    return known && !isSolving ? outcomeOf(known) : 'solving…';
  });
  if (!pointer || !badge) return null;
  return createPortal(
    <div className="drag-badge" style={{ translate: `${pointer.x}px ${pointer.y}px` }}>
      {badge.picture}
      <span className="tooltip">{badge.note ?? `Drop here: ${outcome}`}</span>
    </div>,
    document.body,
  );
}

function outcomeOf(known: Judgement & Partial<Analysis>): string {
  const headline = headlineOf(known).toLowerCase();
  const errors = errorsOf(known).length;
  if (known.solutions.count > 0 && errors > 0) return `${headline}, ${counted(errors, 'problem')}`;
  return known.rating ? `${headline}, ${known.rating.overall.toFixed(1)}` : headline;
}
