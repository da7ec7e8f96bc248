import type { Control } from '../../control.ts';
import type { Placement } from '../types.ts';

export interface TilingProblem {
  /** Rows of `#` and `.`. */
  outline: readonly string[];
  /** Pieces that the allowed turns make equal are interchangeable. */
  shapes: readonly (readonly string[])[];
  /** 1, 4 or 8: see `turnCount`. */
  turns: number;
}

export interface TilingSearch {
  /** Search steps; `Infinity` for no budget. */
  budget: number;
  /** How many of the tilings to give back. */
  keep: number;
  /** Ends the search once it has found this many. */
  stopAt?: number;
  control: Control;
}

export interface TilingCount {
  count: number;
  /** When false, `count` is a lower bound. */
  exact: boolean;
  /** Each has a placement for every shape, in the problem's order. */
  tilings: Placement[][];
}
