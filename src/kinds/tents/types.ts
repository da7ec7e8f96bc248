import type { Analysis, Step } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import type { Mark } from './level.ts';

export interface Link {
  tree: Cell;
  tent: Cell;
}

/** A clue that the player has ticked off. */
export interface Tick {
  axis: 'row' | 'column';
  index: number;
}

/** A hidden clue that has been worked out. */
export interface FoundClue extends Tick {
  clue: number;
}

/** A position in play or in a walk. */
export interface TentsState {
  grid: string[];
  links: Link[];
  ticks?: Tick[];
}

export interface TentsMove {
  marks: { cell: Cell; to: Exclude<Mark, 'R'> }[];
  links: Link[];
  /** Links to take away, before the others are made. */
  unlinks?: Link[];
  /** Each is ticked off, or else is no longer. */
  ticks?: Tick[];
}

export interface TentsStep extends Step<TentsMove> {
  /** The lines whose clues the step rests on. */
  rows: number[];
  columns: number[];
  /** What a further technique counted. `techniques.ts` says how each one uses it. */
  evidence?: { trees?: Cell[]; blocks?: Cell[][]; clues?: FoundClue[]; by?: string };
}

/** A solution is rows of `R`, `T` and `G`. */
export interface TentsAnalysis extends Analysis<string[], TentsMove> {
  walk: TentsStep[];
  /** With several solutions: a second one. */
  otherSolution: string[] | null;
  /** With several solutions: the cells that were found to be a tent in one and grass in another. */
  undecided: Cell[];
}
