/** Puts a level to the solver, unless counting already rules it out. */
import type { Budget } from '../../kit/budget.ts';
import { Board } from './board.ts';
import { findImpossibilities } from './findings/impossibilities.ts';
import type { TentsLevel } from './level.ts';
import { Solver } from './solver/solver.ts';

/** What it costs, in steps for each cell, to state a puzzle to the search. */
export const setUpSteps = 30;

/** Up to `most` solutions, as their tent cells, or `null` when the budget ends first. */
export function solutionsOf(level: TentsLevel, most: number, budget: Budget): number[][] | null {
  const board = new Board(level);
  if (findImpossibilities({ level, board, spots: board.spots() }).length > 0) return [];
  const solver = new Solver(board, budget);
  solver.findUpTo(most);
  return solver.isExhausted || solver.solutions.length >= most ? solver.solutions : null;
}
