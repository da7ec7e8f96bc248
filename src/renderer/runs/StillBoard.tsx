import { createElement, type ReactElement, type ReactNode } from 'react';
import { playViews } from '../../kinds/play-views.ts';
import type { Level } from '../../kit/level.ts';
import { PlayPaneContext } from '../../kit/ui/board/PlayPane.tsx';

interface StillBoardProps {
  level: Level;
  state: unknown;
  /** Drawn over it, in cell units. */
  children: ReactNode;
}

/** A position of any kind that is only looked at. */
export function StillBoard({ level, state, children }: StillBoardProps): ReactElement {
  return (
    <PlayPaneContext value={{ overlay: children }}>
      {createElement(playViews[level.kind].Board, { level, state, faults: [] })}
    </PlayPaneContext>
  );
}
