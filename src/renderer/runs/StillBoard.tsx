import { createElement, type ReactElement, type ReactNode } from 'react';
import type { Level } from '../../engine/level.ts';
import { playViews } from '../../player/play-views.ts';
import { StageContext } from '../../player/Stage.tsx';

interface StillBoardProps {
  level: Level;
  state: unknown;
  /** Drawn over it, in cell units. */
  children: ReactNode;
}

/** A position of any kind that is only looked at. */
export function StillBoard({ level, state, children }: StillBoardProps): ReactElement {
  return (
    <StageContext value={{ overlay: children }}>
      {createElement(playViews[level.kind].Board, { level, state, faults: [] })}
    </StageContext>
  );
}
