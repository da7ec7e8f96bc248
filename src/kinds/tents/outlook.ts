import { Budget } from '../../kit/budget.ts';
import { unattended, type Control } from '../../kit/control.ts';
import { cellsWhere } from '../../kit/grid.ts';
import type { Mistakes, Outlook } from '../../kit/kind.ts';
import { counted, listed } from '../../kit/words.ts';
import { Board } from './board.ts';
import { faultsOf } from './faults.ts';
import type { TentsLevel } from './level.ts';
import { apply, isSolved, start } from './moves.ts';
import { defaultBudget, solutionsOf } from './solver/solver.ts';
import type { Link, TentsMove, TentsState } from './types.ts';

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

/** The marks that differ from a solution, and the links that no pairing of its tents has. */
export function mistakesOf(
  level: TentsLevel,
  state: TentsState,
  control: Control = unattended,
): Mistakes<TentsMove> | undefined {
  const found = solveFrom(level, start(level), control);
  if (typeof found === 'string') return undefined;
  const solution = new Board(level).solutionWith(found);
  const wrong = cellsWhere(state.grid, (mark) => mark !== 'X').filter(
    ([row, column]) => state.grid[row][column] !== solution[row][column],
  );
  const marks = wrong.map((cell) => ({ cell, to: 'X' as const }));
  const { grid, links } = apply(level, state, { marks, links: [] });
  const isOpenWith = (kept: Link[]): boolean =>
    outlookOf(level, { grid, links: kept }, control) === 'open';
  const kept = isOpenWith(links)
    ? links
    : links.reduce<Link[]>(
        (sound, link) => (isOpenWith([...sound, link]) ? [...sound, link] : sound),
        [],
      );
  const unlinks = links.filter((link) => !kept.includes(link));
  const things = [
    ...(wrong.length > 0 ? [counted(wrong.length, 'mark')] : []),
    ...(unlinks.length > 0 ? [counted(unlinks.length, 'link')] : []),
  ];
  return {
    things: listed(things),
    cells: [...wrong, ...unlinks.flatMap(({ tree, tent }) => [tree, tent])],
    moves: [{ marks, links: [], unlinks }],
  };
}
