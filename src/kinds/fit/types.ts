import type { Analysis, Finding, Patch, Step } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';

/** Where a piece's corner lies on the board, and how the piece is turned there. */
export interface Placement {
  at: Cell;
  turn: number;
}

/** The pieces on the board, the given ones among them. The others are at their seats. */
export interface FitState {
  placed: (Placement & { piece: string })[];
}

/** `at: null` takes the piece back to its seat. */
export interface FitMove {
  piece: string;
  at: Cell | null;
  turn?: number;
}

export interface FitStep extends Step<FitMove> {
  target: Cell;
  /** The ids of the pieces in hand that fit at the target. */
  fitting: string[];
}

/** For a fault of the opening, `cells` are where the cells at fault are seated, perhaps fractional. */
export interface FitFinding extends Finding {
  pieces: string[];
  /** Whether it concerns the pieces at their homes or at their seats. */
  about: 'cut' | 'opening';
}

export interface OpeningFigures {
  kept: number;
  fillDensity: number;
  /** The bounding box of the board and the seated pieces. */
  span: { top: number; left: number; height: number; width: number };
}

/** A solution is rows of piece labels: see `labelsOf`. */
export interface FitAnalysis extends Analysis<string[], FitMove> {
  walk: FitStep[];
  findings: FitFinding[];
  /** `null` until every piece has a seat. */
  opening: OpeningFigures | null;
}

/** What the `tilings` task gives: for each tiling found, the patch that makes it the solution. */
export interface Tilings {
  patches: Patch[];
  /** Whether there are no others. */
  isComplete: boolean;
}
