import type { Analysis, Step } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import type { Standing } from './goal.ts';
import type { Block, PieceName } from './pieces.ts';
import type { Spin, Turned } from './spin.ts';

/** A position in play. Cells here, in steps and in findings count rows from the matrix's top. */
export interface StackState extends Standing {
  /** All 22 rows, in the letters of a level's `field`. */
  matrix: string[];
  /** `null` once no piece is left, or the game is over. */
  active: Block | null;
  /** The pieces still to come, after the active one. */
  queue: string;
  held: PieceName | null;
  /** Hold works once for each piece. */
  canHold: boolean;
  /** How the active piece last moved, if it is a T. */
  turned: Turned;
  placed: number;
  isOver: boolean;
}

/**
 * Keys pressed in turn: `<` `>` `v` move, `(` `)` rotate, `f` makes a half turn, `h` holds, and `V` drops, locks, clears
 * full rows and brings the next piece.
 */
export interface StackMove {
  keys: string;
}

export type Need = 'hold' | 'tuck' | 'kick' | 'half-turn' | 'spin';

export interface Placement {
  block: Block;
  /** Hold is pressed first. */
  isHeld: boolean;
  /** How a T must arrive, where that matters. `null` is with no spin. */
  spin?: Spin | null;
}

/** One of a level's solutions, to be looked at and played. */
export interface ListedSolution {
  script: string;
  steps: Pick<StackStep, 'piece' | 'cells' | 'startCells' | 'move'>[];
  isIntended: boolean;
}

/** One piece, from its spawn to its lock. `cells` are where it locks, before any row is cleared. */
export interface StackStep extends Step<StackMove> {
  piece: PieceName;
  needs: Need[];
  /** Where it would lie if no cleared row were taken away. */
  startCells: Cell[];
}

/** A solution is a script of protocol commands. */
export interface StackAnalysis extends Analysis<string, StackMove> {
  walk: StackStep[];
}

/** What the `solutions` task gives for `{ limit }`. */
export interface SolutionList {
  solutions: ListedSolution[];
  /** Whether there are no others. */
  isComplete: boolean;
}

/** What the `queues` task gives for `{ pattern }`. */
export interface QueueReport {
  solved: number;
  total: number;
  /** The first few hundred of each sort, in the pattern's order. */
  solvable: string[];
  unsolvable: string[];
  /** If asked for: the number of solutions of each of `solvable`. */
  counts?: Analysis['solutions'][];
}
