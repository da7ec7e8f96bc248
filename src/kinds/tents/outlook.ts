import { Budget } from '../../kit/budget.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Outlook } from '../../kit/kind.ts';
import { Board } from './board.ts';
import { faultsOf } from './faults.ts';
import type { TentsLevel } from './level.ts';
import { isSolved } from './moves.ts';
import { defaultBudget, solutionsOf } from './solver/solver.ts';
import type { TentsState } from './types.ts';

export function outlookOf(
  level: TentsLevel,
  state: TentsState,
  control: Control = unattended,
): Outlook {
  if (isSolved(level, state)) return 'open';
  const found = solveFrom(level, state, control);
  return typeof found === 'string' ? found : 'open';
}

/** The tents, as cells of a `Board`, of a solution that keeps every mark and link. */
export function solveFrom(
  level: TentsLevel,
  state: TentsState,
  control: Control,
): number[] | 'lost' | 'unknown' {
  if (faultsOf(level, state).length > 0) return 'lost';
  const rest = withoutPairs(level, state);
  const solutions = solutionsOf(rest, 1, new Budget(defaultBudget, control));
  if (!solutions) return 'unknown';
  if (solutions.length === 0) return 'lost';
  const board = new Board(rest);
  return [...solutions[0], ...state.links.map(({ tent }) => board.cellAt(tent))];
}

/** The solver knows no links, so each linked pair leaves the puzzle, with the room that it takes. */
function withoutPairs(level: TentsLevel, { grid, links }: TentsState): TentsLevel {
  const marks = grid.map((row) => row.split(''));
  for (const { tree, tent } of links) {
    for (const [row, column] of [tree, tent]) marks[row][column] = 'G';
    for (let row = tent[0] - 1; row <= tent[0] + 1; row++) {
      for (let column = tent[1] - 1; column <= tent[1] + 1; column++) {
        if (marks[row]?.[column] === 'X') marks[row][column] = 'G';
      }
    }
  }
  const lessened = (clues: TentsLevel['rowClues'], axis: 0 | 1): TentsLevel['rowClues'] =>
    clues.map((clue, index) =>
      clue === null ? null : clue - links.filter(({ tent }) => tent[axis] === index).length,
    );
  return {
    kind: 'tents',
    grid: marks.map((row) => row.join('')),
    rowClues: lessened(level.rowClues, 0),
    colClues: lessened(level.colClues, 1),
  };
}
