import { Budget } from '../../kit/budget.ts';
import { areaAround, describeCell, sameCell, type Cell } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import { capitalised, counted, listed } from '../../kit/words.ts';
import { Board, describeLines, tent, unknown, type Line } from './board.ts';
import type { TentsLevel } from './level.ts';
import { isSolved, start } from './moves.ts';
import { solveFrom } from './outlook.ts';
import { defaultBudget } from './solver/solver.ts';
import { techniques } from './techniques.ts';
import type { Link, TentsMove, TentsState, TentsStep } from './types.ts';
import { Position } from './walk/position.ts';
import {
  isBookkeeping,
  moveOf,
  restsOn,
  stepOf,
  withSubtractions,
  type Deduction,
  type Found,
} from './walk/technique.ts';
import { deduce } from './walk/walk.ts';

type TentsHint = Hint<TentsMove>;

/** Makes the easiest deduction, or else takes back a mistake. `null` too if no solution is found. */
export function hint(
  level: TentsLevel,
  state: TentsState,
  control: Control = unattended,
): TentsHint | null {
  if (isSolved(level, state)) return null;
  const board = new Board({ ...level, grid: state.grid });
  const solution = solveFrom(level, state, control);
  if (typeof solution !== 'string') return nextStep(board, state.links, solution, control);

  const intended = solveFrom(level, start(level), control);
  if (typeof intended === 'string') return null;
  const reason = { name: 'Step Back', text: 'No way to finish was found with all that is marked.' };
  const tents = new Set(intended);
  const mistake = board.cells.find(
    (cell) => board.marks[cell] !== unknown && (board.marks[cell] === tent) !== tents.has(cell),
  );
  if (mistake !== undefined) {
    return hintOf(board, { marks: [{ cell: board.placeOf(mistake), to: 'X' }], links: [] }, reason);
  }
  if (solution === 'unknown') return nextStep(board, [], intended, control, false);
  const cells = state.links.flatMap((link) => [link.tree, link.tent]);
  const move = { marks: [], links: [], unlinks: state.links };
  return { move, text: 'Take away the links.', cells, look: lookAround(board, cells), reason };
}

function nextStep(
  board: Board,
  links: Link[],
  solution: number[],
  control: Control,
  mayLink = true,
): TentsHint | null {
  const position = new Position(board);
  for (const link of links) position.link(board.cellAt(link.tree), board.cellAt(link.tent));
  const budget = new Budget(defaultBudget / 16, control);
  const implied: Link[] = [];
  const subtractions: TentsStep[] = [];
  for (const found of deduce(position, solution, [], budget)) {
    if (isBookkeeping(found.deduction)) {
      implied.push(...moveOf(board, found.deduction).links);
      continue;
    }
    if (found.deduction.clues) {
      subtractions.push(stepOf(board, found));
      continue;
    }
    const step = smallestUse(position, found, budget);
    // Links that the step rests on come with it, as the player may not have drawn them.
    const shown = implied.filter(
      ({ tree }) => mayLink && step.because.some((cell) => sameCell(cell, tree)),
    );
    const { name, text } = withSubtractions(
      step,
      subtractions.filter((it) => restsOn(step, it)),
    );
    const reason = { name, text };
    return hintOf(board, { marks: step.move.marks, links: shown }, reason, lookOf(board, step));
  }
  const missing = solution.find((cell) => board.marks[cell] === unknown);
  if (missing === undefined) return null;
  const text = 'No short deduction is left, so choose a spot that leads to a solution.';
  const move: TentsMove = { marks: [{ cell: board.placeOf(missing), to: 'T' }], links: [] };
  return hintOf(board, move, { name: 'Make A Choice', text });
}

const isFarFromTrees = ({ rule, because }: TentsStep): boolean =>
  rule === techniques.emptyField.id && because.length === 0;

/** A walk gathers every use of a rule in one step. Showing the rule one cell finds a single use. */
function smallestUse(position: Position, found: Found, budget: Budget): TentsStep {
  const { board, changes, marks } = position;
  const { technique } = found;
  const whole = stepOf(board, found);
  if (isFarFromTrees(whole) || technique.effort > techniques.neighbouringLines.effort) return whole;
  const sizeOf = ({ tents = [], grass = [] }: Deduction): number => tents.length + grass.length;
  const context = { position, budget, suspects: new Uint8Array(marks.length) };
  let smallest = found.deduction;
  for (const cell of [...whole.because.slice(0, 30), ...whole.cells.slice(0, 30)]) {
    changes.push(board.cellAt(cell));
    const use = technique.find(context, changes.length - 1);
    changes.pop();
    if (use && typeof use !== 'function' && sizeOf(use) < sizeOf(smallest)) smallest = use;
  }
  return stepOf(board, { technique, deduction: smallest });
}

function lookOf(board: Board, step: TentsStep): TentsHint['look'] {
  const lines: Line[] = [
    ...step.rows.map((index) => board.rows[index]),
    ...step.columns.map((index) => board.columns[index]),
  ];
  if (lines.length > 0) {
    const cells = board.placesOf(lines.flatMap((line) => line.cells));
    return { text: `Look at ${describeLines(lines)}.`, cells };
  }
  const around = lookAround(board, [...step.because, ...step.cells]);
  return isFarFromTrees(step) ? { ...around, text: 'Look at where the trees are not.' } : around;
}

function lookAround({ height, width }: Board, cells: Cell[]): TentsHint['look'] {
  return { text: 'Look at the marked area.', cells: areaAround(cells, height, width) };
}

function hintOf(
  board: Board,
  move: TentsMove,
  reason: TentsHint['reason'],
  look?: TentsHint['look'],
): TentsHint {
  const cells = move.marks.map(({ cell }) => cell);
  return { move, text: describeMove(move), cells, reason, look: look ?? lookAround(board, cells) };
}

function describeMove({ marks, links }: TentsMove): string {
  const actions = { T: 'put a tent', G: 'mark grass', X: 'take back the mark' };
  const parts = Object.entries(actions).flatMap(([mark, action]) => {
    const cells = marks.filter(({ to }) => to === mark).map(({ cell }) => cell);
    if (cells.length === 0) return [];
    if (cells.length === 1) return [`${action} at ${describeCell(cells[0])}`];
    return [`${action} in each of the ${counted(cells.length, 'cell')} shown`];
  });
  if (links.length > 0) parts.unshift(`link ${counted(links.length, 'pair')}`);
  return `${capitalised(listed(parts))}.`;
}
