import type { Rework } from '../../../kit/analysis.ts';
import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { Board, tent } from '../board.ts';
import { gridWith, patchOf, plannedTents } from '../edit.ts';
import type { TentsLevel } from '../level.ts';
import { lockedIn } from '../locks.ts';
import { defaultBudget, solutionsOf } from '../solver/solver.ts';

const layoutsWeighed = 40;

/** Gives each tree a tent, keeps the planned ones if it can, and prefers clues with one solution. */
export function placeTents(level: TentsLevel, control: Control): Rework {
  const board = new Board(level);
  const budget = new Budget(defaultBudget, control);
  const planned = (plannedTents(level, board) ?? []).map((cell) => [cell, tent] as const);
  const locks = lockedIn(level);
  const lockedTents = locks.flatMap((it) =>
    'cell' in it && it.isTent ? [[board.cellAt(it.cell), tent] as const] : [],
  );
  const clues = board.lines.map(({ clue }, line) =>
    locks.some((it) => 'line' in it && it.line === line) ? clue : null,
  );
  const lockedClues = {
    rowClues: clues.slice(0, board.height),
    colClues: clues.slice(board.height),
  };
  for (const grid of [gridWith(board, planned), gridWith(board, lockedTents)]) {
    const layouts = solutionsOf({ ...level, grid, ...lockedClues }, layoutsWeighed, budget) ?? [];
    const patches = layouts.map((tents) => patchOf(level, board, { tents }));
    const patch =
      patches.find((each) => solutionsOf({ ...level, ...each }, 2, budget)?.length === 1) ??
      patches.at(0);
    if (patch) return { patch };
  }
  throw new InputError(
    `These trees cannot each have a tent. Move some of them apart${locks.length > 0 ? ', or lock less' : ''}.`,
  );
}
