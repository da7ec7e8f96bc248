import { errorsOf, type Offer, type Patch, type Rating } from '../../../kit/analysis.ts';
import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import { analyse } from '../analyse.ts';
import { Board } from '../board.ts';
import { checkSolution } from '../check-solution.ts';
import { plannedTents, clueValueOf } from '../edit.ts';
import type { TentsLevel } from '../level.ts';
import { defaultBudget, setUpSteps, solutionsOf } from '../solver/solver.ts';
import type { SolvedLevel } from './changes.ts';

export const mostOffers = 6;

const stepsPerQuery = 3_000_000;
const walkStepsPerCell = 40_000;

/** Asks the solver about changed levels, and counts the steps that all the queries take. */
export class SolverQueries {
  readonly control: Control;
  private readonly budget: Budget;
  private limit = 0;

  constructor(control: Control) {
    this.control = control;
    this.budget = new Budget(0, control);
  }

  /** Starts a part of the work, which `isSpent` ends after `steps`. */
  allow(steps: number): void {
    this.limit = this.budget.spent + steps;
  }

  get isSpent(): boolean {
    return this.budget.spent >= this.limit;
  }

  /** Up to `most` solutions, or `null` when the search takes too long. */
  solutions(level: TentsLevel, most: number, steps = stepsPerQuery): number[][] | null {
    this.control.checkpoint();
    this.budget.spent += setUpSteps * level.grid.length * level.grid[0].length;
    this.budget.allow(steps);
    return solutionsOf(level, most, this.budget);
  }

  isUnique(level: TentsLevel): boolean {
    return this.solutions(level, 2)?.length === 1;
  }

  /** The rating of a unique level that has no error and whose walk reaches the end. */
  ratingByLogic(level: TentsLevel): Rating | null {
    const cells = level.grid.length * level.grid[0].length;
    const budget = Math.min(defaultBudget, walkStepsPerCell * cells);
    const analysis = analyse(level, { budget, control: this.control });
    const isStuck = analysis.findings.some(({ code }) => code === 'walk-unfinished');
    return isStuck || errorsOf(analysis).length > 0 ? null : analysis.rating;
  }

  /** The level with its intended solution: the plan, or else one that fits the hidden clues. */
  withSolution(level: TentsLevel): SolvedLevel | null {
    const board = new Board(level);
    const plan = plannedTents(level, board);
    if (plan && checkSolution(level, board.solutionWith(plan)).length === 0) {
      return { level, board, tents: plan };
    }
    const [rowClues, colClues] = [board.rows, board.columns].map((lines) =>
      lines.map((line) => clueValueOf(level, line)),
    );
    const tents =
      this.solutions({ ...level, rowClues, colClues }, 1)?.[0] ??
      this.solutions(level, 1, defaultBudget)?.[0];
    return tents ? { level, board, tents } : null;
  }
}

export function patchTo({ grid, rowClues, colClues, editor }: TentsLevel): Patch {
  return { grid, rowClues, colClues, ...(editor && { editor }) };
}

export function offerOf(
  label: string,
  level: TentsLevel,
  cells: readonly number[],
  rating: Rating | null,
): Offer {
  return { label, patch: patchTo(level), cells: new Board(level).placesOf(cells), rating };
}
