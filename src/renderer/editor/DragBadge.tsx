import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { errorsOf, type Analysis } from '../../engine/analysis.ts';
import { counted } from '../../engine/words.ts';
import type { Point } from '../../player/pointer.ts';
import { headlineOf } from '../inspector/Verdict.tsx';
import { knownOf, useAnalysis } from '../state/analysis.ts';

export interface Carried {
  at: Point;
  /** What follows the pointer. */
  picture?: ReactNode;
  /** What letting go would do, when that is not a drop on the board. */
  note?: string;
}

/** Outside React's tree, so that a pointer move redraws only the badge. */
const useCarried = create<{ carried: Carried | null }>(() => ({ carried: null }));

export const showCarried = (carried: Carried | null): void => useCarried.setState({ carried });

/** Follows the pointer during a drag, and says what the level would be if it ended here. */
export function DragBadge(): ReactElement | null {
  const carried = useCarried((state) => state.carried);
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
