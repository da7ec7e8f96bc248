/** The exact solver: finds a solution, looks briefly for a plainer one, and then counts them. */
import { unattended, type Control } from '../../control.ts';
import { counted } from '../../words.ts';
import type { StackLevel } from '../level.ts';
import type { Block, PieceName } from '../pieces.ts';
import { Boards } from './boards.ts';
import { Budget, defaultBudget } from './budget.ts';
import { Tally } from './count.ts';
import { Search, type Play, type Rules } from './search.ts';
import { blockOf, rowsOf } from './shapes.ts';
import type { Supply } from './supplies.ts';

export { defaultBudget } from './budget.ts';
export { placementsOf, routeTo, type Route } from './routes.ts';

export interface Position {
  /** All 22 rows. */
  matrix: readonly string[];
  /** The active piece first. */
  queue: string;
  held: PieceName | null;
  hold: boolean;
  canHold: boolean;
  goal: StackLevel['goal'];
  /** Cleared so far. */
  lines: number;
  placed: number;
}

export interface Placement {
  block: Block;
  /** Hold is pressed first. */
  isHeld: boolean;
}

export interface SolveOptions {
  budget?: number;
  control?: Control;
  /** Counts no further than this. */
  stopAt?: number;
}

export interface Solutions {
  /** Solutions are the same if the same pieces end on the same cells, in whatever order. */
  count: number;
  /** False if the budget or `stopAt` ended the count. With a count of 0, nothing is decided. */
  exact: boolean;
  /** Empty if the goal is reached already. */
  solution: Placement[] | null;
}

const plainerRules: Rules[] = [
  { hold: false, dropsOnly: true },
  { hold: true, dropsOnly: true },
  { hold: false },
];
const stepsPerPlainerTry = 3000;
const stepsPerReport = 1 << 15;

export function solve(position: Position, options: SolveOptions = {}): Solutions {
  const { budget: steps = defaultBudget, control = unattended, stopAt = Infinity } = options;
  if (isWon(position)) return { count: 1, exact: true, solution: [] };

  const budget: Budget = new Budget(() => {
    control.checkpoint();
    if (budget.spent % stepsPerReport !== 0) return;
    const note = tally.count > 0 ? `At least ${counted(tally.count, 'solution')}` : 'Searching';
    control.report({ done: Math.min(budget.spent, steps), total: steps, note });
  });
  const boards = new Boards(position.goal, budget);
  const search = new Search(boards, budget, { hold: position.hold });
  const tally: Tally = new Tally(search, budget, stopAt);
  const supplyIn = ({ supplies }: Search): Supply =>
    supplies.of(position.queue, position.held ?? '', position.canHold);
  const supply = supplyIn(search);
  const starts = boards.startsOf(rowsOf(position.matrix), position.lines, supply.size);

  let plays = budget.within(steps, () => search.solutionOf(starts, supply));
  if (!plays) return { count: 0, exact: plays === null, solution: null };

  for (const rules of plainerRules) {
    if (obeys(plays, rules)) break;
    if (rules.hold && !position.hold) continue;
    const plain = new Search(boards, budget, rules);
    const found = budget.within(stepsPerPlainerTry, () =>
      plain.solutionOf(starts, supplyIn(plain)),
    );
    if (!found) continue;
    plays = found;
    break;
  }

  const isCounted =
    stopAt > 1 && budget.within(steps - budget.spent, () => tally.countFrom(starts, supply));
  return {
    count: Math.max(1, tally.count),
    exact: isCounted ?? false,
    solution: plays.map(({ turn, move }) => ({ block: blockOf(move), isHeld: turn.isHeld })),
  };
}

function isWon({ matrix, goal, lines, placed }: Position): boolean {
  if (placed === 0) return false;
  if (goal.type === 'lines') return lines >= goal.lines;
  return (goal.lines ?? lines) === lines && rowsOf(matrix).length === 0;
}

function obeys(plays: readonly Play[], { hold, dropsOnly }: Rules): boolean {
  return plays.every(
    ({ turn, move }) => (hold || !turn.isHeld) && (!dropsOnly || move.isOpenToSky),
  );
}
