import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import { conflictAmong } from '../../../kit/design/locks.ts';
import { grass, tent, unknown, type Line } from '../board.ts';
import { gridWith } from '../edit.ts';
import { setUpSteps, solutionsOf } from '../solver/solver.ts';
import type { Subject } from './finding.ts';
import { solveRelaxed, type Demands } from './relaxation.ts';

type Demand = Line | number;

/** No one question may take more than this share of the budget. */
const questionShare = 1 / 60;

/**
 * For a board with no solution: demands that cannot be met together. One is left out only on a
 * proof that the rest still conflict, so the answer is a true conflict at any budget.
 */
export function findConflict(subject: Subject, steps: number, control: Control): Demands {
  const { board } = subject;
  const clues = board.lines.filter(({ clue }) => clue !== null);
  const givens = board.cellsWith(tent, grass);
  const budget = new Budget(0, control);

  const conflicts = (kept: Demand[]): boolean => {
    budget.spent += setUpSteps * board.cells.length;
    budget.allow(steps * questionShare);
    return isImpossible(subject, demandsOf(kept), budget);
  };
  const shrink = (runs: Demand[][], limit: number): Demand[] =>
    conflictAmong(runs.flat(), conflicts, { runs, isSpent: () => budget.spent >= limit });
  // Which conflict remains depends on what is left out first, so two orders are tried.
  const fewClues = shrink([clues, givens, board.trees], steps * 0.6);
  if (fewClues.length <= 3) return demandsOf(fewClues);
  const fewTrees = shrink([board.trees, givens, clues.toReversed()], steps);
  return demandsOf(fewTrees.length < fewClues.length ? fewTrees : fewClues);
}

function demandsOf(demands: Demand[]): Demands {
  return {
    lines: demands.filter((demand) => typeof demand !== 'number'),
    cells: demands.filter((demand) => typeof demand === 'number'),
  };
}

function isImpossible({ level, board }: Subject, demands: Demands, budget: Budget): boolean {
  const kept = new Set(demands.cells);
  if (!board.trees.every((cell) => kept.has(cell))) {
    return solveRelaxed(board, demands, budget) === 'impossible';
  }
  // With every tree it is an ordinary puzzle, on which counting makes the solver far stronger.
  const shown = (line: Line): number | null => (demands.lines.includes(line) ? line.clue : null);
  const cleared = board.cells.filter((cell) => !kept.has(cell));
  const part = {
    ...level,
    grid: gridWith(
      board,
      cleared.map((cell) => [cell, unknown]),
    ),
    rowClues: board.rows.map(shown),
    colClues: board.columns.map(shown),
  };
  return solutionsOf(part, 1, budget)?.length === 0;
}
