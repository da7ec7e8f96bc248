import type { ComponentType } from 'react';
import type { Contradiction } from '../analysis.ts';
import type { Cell } from '../cell.ts';
import type { Level } from '../level.ts';
import type { KeyNotes } from './board/keys.ts';

export interface PlayBoardProps<L extends Level = Level, State = unknown, Move = unknown> {
  level: L;
  state: State;
  /** The rules that the position breaks. */
  faults: readonly Contradiction[];
  /** The move that a hint is showing. */
  advised?: Move;
  /** Absent when the board is only shown. */
  onMove?(move: Move): void;
}

/** All that shared code knows about how a kind is played. */
export interface PlayView<L extends Level = Level, State = unknown, Move = unknown> {
  /** Draws itself on a `PlayPane`, with any controls of its own. */
  Board: ComponentType<PlayBoardProps<L, State, Move>>;
  /** What the player has to do. */
  goal(level: L): string;
  controls: string;
  keys: KeyNotes;
  /** A cell as the kind's hints name it; nothing for a place off the board. */
  nameCell(level: L, cell: Cell): string | undefined;
}

/** A view only ever meets levels of its own kind. */
export function playViewOf<L extends Level, State, Move>(view: PlayView<L, State, Move>): PlayView {
  return view as unknown as PlayView;
}
