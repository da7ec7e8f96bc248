import { createElement, type ReactElement, type ReactNode } from 'react';
import type { Level } from '../../kit/level.ts';
import { PlayPaneContext } from '../../kit/ui/board/PlayPane.tsx';
import { usePlayableKinds } from './playable-kinds.ts';

interface StillBoardProps {
  level: Level;
  state: unknown;
  advised?: unknown;
  /** Drawn over it, in cell units. */
  children?: ReactNode;
}

/** A position of any kind that is only looked at. */
export function StillBoard({ level, state, advised, children }: StillBoardProps): ReactElement {
  const { Board } = usePlayableKinds().playViewNamed(level.kind);
  return (
    <PlayPaneContext value={{ overlay: children }}>
      {createElement(Board, { level, state, advised, faults: [] })}
    </PlayPaneContext>
  );
}
