/** The exact solver: finds a solution, and then, if asked, the plainest one or their number. */
import { Budget } from '../../../kit/budget.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import type { Block, PieceName } from '../pieces.ts';
import type { StackState } from '../types.ts';
import { Boards } from './boards.ts';
import { Tally } from './count.ts';
import { Plainest } from './plainest.ts';
import { Search } from './search.ts';
import { blockOf, rowsOf } from './shapes.ts';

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
  /** Goes on to look for the solution with the least use of hold, tucks and kicks. */
  plainest?: boolean;
  /** Called when the first solution is found, before any further work. */
  onSolvable?: () => void;
}

export interface Solutions {
  /** Solutions are the same if the same pieces end on the same cells, in whatever order. */
  count: number;
  /** False if the budget or `stopAt` ended the count. With a count of 0, nothing is decided. */
  exact: boolean;
  /** Empty if the goal is reached already. */
  solution: Placement[] | null;
}

/** A step is one board made or visited. */
export const defaultBudget = 2_000_000;
export const stepsPerCheckpoint = 2048;
/** These are apart from the budget, so that a level has one walk under any budget that solves it. */
const stepsForPlainest = 40_000;
const stepsPerReport = 1 << 15;

export function solve(position: Position, options: SolveOptions = {}): Solutions {
  const { budget: steps = defaultBudget, control = unattended, stopAt = Infinity } = options;
  if (isWon(position)) return { count: 1, exact: true, solution: [] };

  const budget = new Budget(Infinity, control, stepsPerCheckpoint);
  const boards = new Boards(position.goal, budget);
  const search = new Search(boards, budget, position.hold);
  const tally = new Tally(search, budget, stopAt);
  budget.reportEvery(stepsPerReport, () => ({
    done: Math.min(budget.spent, steps),
    total: steps,
    note: tally.count > 0 ? `At least ${counted(tally.count, 'solution')}` : 'Searching',
  }));
  const supply = search.supplies.of(position.queue, position.held ?? '', position.canHold);
  const starts = boards.startsOf(rowsOf(position.matrix), position.lines, supply.size);

  let plays = budget.within(steps, () => search.solutionOf(starts, supply));
  if (!plays) return { count: 0, exact: plays === null, solution: null };
  options.onSolvable?.();
  const stepsLeft = steps - budget.spent;

  if (options.plainest) {
    plays = new Plainest(search, budget, starts, supply).improve(plays, stepsForPlainest);
  }

  const isCounted = stopAt > 1 && budget.within(stepsLeft, () => tally.countFrom(starts, supply));
  return {
    count: Math.max(1, tally.count),
    exact: isCounted ?? false,
    solution: plays.map(({ deal, move }) => ({ block: blockOf(move), isHeld: deal.isHeld })),
  };
}

function isWon({ matrix, goal, lines, placed }: Position): boolean {
  if (placed === 0) return false;
  if (goal.type === 'lines') return lines >= goal.lines;
  return (goal.lines ?? lines) === lines && rowsOf(matrix).length === 0;
}

export type SearchLimits = Required<Pick<SolveOptions, 'budget' | 'control'>>;

/** Solves a position in play, with the active piece at its spawn. By default it finds one solution. */
export function search(level: StackLevel, state: StackState, options: SolveOptions): Solutions {
  if (state.isOver) return { count: 0, exact: true, solution: null };
  const { matrix, active, held, canHold, lines, placed } = state;
  const queue = (active?.piece ?? '') + state.queue;
  const { hold, goal } = level;
  return solve(
    { matrix, queue, held, hold, canHold, goal, lines, placed },
    { stopAt: 1, ...options },
  );
}
