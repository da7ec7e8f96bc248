import type { Analysis, Step } from '../../kit/analysis.ts';
import type { Block, PieceName } from './pieces.ts';

/** A position in play. Cells here, in steps and in findings count rows from the matrix's top. */
export interface StackState {
  /** All 22 rows, in the letters of a level's `field`. */
  matrix: string[];
  /** `null` once no piece is left, or the game is over. */
  active: Block | null;
  /** The pieces still to come, after the active one. */
  queue: string;
  held: PieceName | null;
  /** Hold works once for each piece. */
  canHold: boolean;
  lines: number;
  placed: number;
  isOver: boolean;
}

/**
 * Keys pressed in turn: `<` `>` `v` move, `(` `)` rotate, `h` holds, and `V` drops, locks, clears
 * full rows and brings the next piece.
 */
export interface StackMove {
  keys: string;
}

export type Need = 'hold' | 'tuck' | 'kick';

/** One piece, from its spawn to its lock. `cells` are where it locks, before any row is cleared. */
export interface StackStep extends Step<StackMove> {
  piece: PieceName;
  needs: Need[];
}

/** A solution is a script of protocol commands. */
export interface StackAnalysis extends Analysis<string, StackMove> {
  walk: StackStep[];
}

/** What the `queues` task gives for `{ pattern }`. */
export interface QueueReport {
  solved: number;
  total: number;
  /** The first few hundred of each sort, in the pattern's order. */
  solvable: string[];
  unsolvable: string[];
}
