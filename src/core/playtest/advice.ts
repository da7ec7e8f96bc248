import type { Cell } from '../../kit/cell.ts';

/** What a tester who asks for a hint is told. */
export type Advice<Move = unknown> =
  | {
      is: 'move';
      /** First step: where to look, without giving the move away. */
      look: { text: string; cells: Cell[] };
      /** Second step: which rule, and why. */
      reason: { name: string; text: string };
      /** Third step. */
      answer: { text: string; cells: Cell[]; move: Move };
    }
  /** The position has had no solution since the move at `moveIndex`, from 0. */
  | { is: 'lost'; text: string; moveIndex: number; cells: Cell[] }
  /** It is solved, the level has no solution at all, or the budget ended first. */
  | { is: 'none'; text: string };
