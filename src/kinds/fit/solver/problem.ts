import type { Control } from '../../../kit/control.ts';
import type { Placement } from '../types.ts';

export interface TilingProblem {
  /** Rows of `#` and `.`. */
  outline: readonly string[];
  /** Pieces that the allowed turns make equal are interchangeable. */
  shapes: readonly (readonly string[])[];
  /** 1, 4 or 8: see `turnCount`. */
  turns: number;
  /** Where the outline is part of a larger board: the only turns that count as its symmetries. */
  wholeTurns?: readonly number[];
  /** Each shape may be used any number of times, or not at all. No tilings are given back. */
  isUnlimited?: boolean;
}

export interface TilingSearch {
  /** Search steps; `Infinity` for no budget. */
  budget: number;
  /** How many of the tilings to give back. */
  keep: number;
  /** Ends the search once it has found this many. */
  stopAt?: number;
  /** Asks for `TilingCount.upToSymmetry`. */
  upToSymmetry?: boolean;
  control: Control;
}

export interface TilingCount {
  count: number;
  /** When false, `count` is a lower bound. */
  exact: boolean;
  /** Each has a placement for every shape, in the problem's order. */
  tilings: Placement[][];
  /**
   * The count when tilings are alike if an allowed turn of the whole board makes them equal.
   * Like `count`, it is a lower bound unless `exact`.
   */
  upToSymmetry?: number;
}

/** Answers whether to go on. `poseAt` has each piece's pose at its first cell, and -1 elsewhere. */
export type OnTiling = (poseAt: Int32Array) => boolean;
