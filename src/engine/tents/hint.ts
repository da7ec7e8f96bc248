import { describeCell } from '../cell.ts';
import { unattended, type Control } from '../control.ts';
import type { Hint } from '../kind.ts';
import { Board, tent, unknown } from './board.ts';
import { Budget, defaultBudget } from './budget.ts';
import { findImpossibilities } from './findings/impossibilities.ts';
import type { TentsLevel } from './level.ts';
import { isSolved } from './play.ts';
import { Solver } from './solver/solver.ts';
import type { Link, TentsMove, TentsState } from './types.ts';
import { Position } from './walk/position.ts';
import { stepOf } from './walk/technique.ts';
import { deduce } from './walk/walk.ts';

/** Takes back a mistake, or else makes the easiest deduction. `null` too if no solution is found. */
export function hint(
  level: TentsLevel,
  state: TentsState,
  control: Control = unattended,
): Hint<TentsMove> | null {
  if (isSolved(level, state)) return null;
  const played = { ...level, grid: state.grid };
  const board = new Board(played);
  const solution = findSolution(played, control);
  if (solution) return nextDeduction(board, solution, control);

  const intended = findSolution(level, control);
  if (!intended) return null;
  const tents = new Set(intended);
  const mistake = board.cells.find(
    (cell) => board.marks[cell] !== unknown && (board.marks[cell] === tent) !== tents.has(cell),
  );
  if (mistake === undefined) return nextDeduction(board, intended, control);
  const cell = board.placeOf(mistake);
  const what = board.marks[mistake] === tent ? 'tent' : 'grass';
  return {
    move: { marks: [{ cell, to: 'X' }], links: [] },
    text: `The board cannot be finished as it stands. Take back the ${what} at ${describeCell(cell)}.`,
    cells: [cell],
  };
}

function findSolution(level: TentsLevel, control: Control): number[] | undefined {
  const board = new Board(level);
  if (findImpossibilities({ level, board, spots: board.spots() }).length > 0) return undefined;
  const solver = new Solver(board, new Budget(defaultBudget, control));
  solver.findUpTo(1);
  return solver.solutions[0];
}

function nextDeduction(board: Board, solution: number[], control: Control): Hint<TentsMove> | null {
  // The player's links may be wrong, so those that the deduction rests on come with it.
  const links: Link[] = [];
  const budget = new Budget(defaultBudget / 16, control);
  for (const found of deduce(new Position(board), solution, [], budget)) {
    const { move, text, cells } = stepOf(board, found);
    links.push(...move.links);
    if (move.marks.length > 0) return { move: { marks: move.marks, links }, text, cells };
  }
  const missing = solution.find((cell) => board.marks[cell] === unknown);
  if (missing === undefined) return null;
  const cell = board.placeOf(missing);
  return {
    move: { marks: [{ cell, to: 'T' }], links: [] },
    text: `No short deduction is left. A tent at ${describeCell(cell)} leads to a solution.`,
    cells: [cell],
  };
}
