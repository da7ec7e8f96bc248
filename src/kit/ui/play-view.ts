import type { ComponentType } from 'react';
import type { Contradiction } from '../analysis.ts';
import type { Cell } from '../cell.ts';
import type { Level } from '../level.ts';
import type { Say, Words } from '../phrases.ts';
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

export interface MoveProps<L extends Level = Level, State = unknown, Move = unknown> {
  level: L;
  state: State;
  move: Move;
}

/** A position that shows one rule. It is a counter-example if it breaks one. */
export interface Example<L extends Level = Level, Move = unknown> {
  /** The key of its sentence. */
  word: string;
  level: L;
  moves: Move[];
  advised?: Move;
}

/** All that shared code knows about how a kind is played. */
export interface PlayView<L extends Level = Level, State = unknown, Move = unknown> {
  /** Draws itself on a `PlayPane`, with any controls of its own. */
  Board: ComponentType<PlayBoardProps<L, State, Move>>;
  /** Shows how a move is made, in the place of a hint's sentence. */
  Move?: ComponentType<MoveProps<L, State, Move>>;
  /**
   * Each key starts with the kind's name. Shared code says `.goal` and `.help.touch`, `.mouse` or `.keys`,
   * and where the kind has them `.fault.RULE` and `.lesson.TECHNIQUE`.
   */
  words: Words;
  /** For a goal that depends on the level. */
  goalOf?(level: L, say: Say): string;
  examples: readonly Example<L, Move>[];
  /** The places that a studio can give pictures of its own. */
  artwork?: readonly string[];
  /** The cells of the lines that a move clears. */
  clearedBy?(level: L, state: State, move: Move): Cell[];
  keys: KeyNotes;
  /** A cell as the kind's hints name it; nothing for a place off the board. */
  nameCell(level: L, cell: Cell): string | undefined;
}

/** A view only ever meets levels of its own kind. */
export function playViewOf<L extends Level, State, Move>(view: PlayView<L, State, Move>): PlayView {
  return view as unknown as PlayView;
}
