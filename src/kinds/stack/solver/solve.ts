/**
 * The exact solver: finds a solution, and then, if asked, the plainest one or their number. Small
 * levels are decided at once. For the rest it looks best-first, and only then sets out to prove.
 */
import { Budget } from '../../../kit/budget.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { faultsOf, isSolved, start } from '../moves.ts';
import type { Placement, StackState } from '../types.ts';
import { beamSolution } from './beam.ts';
import type { Board } from './boards.ts';
import { Tally } from './count.ts';
import { plainestOf } from './plainest.ts';
import { Search, type Play } from './search.ts';
import { blockOf } from './shapes.ts';
import type { Supply } from './supplies.ts';

export interface SolveOptions {
  budget?: number;
  control?: Control;
  /** Counts no further than this. By default it finds one solution. */
  stopAt?: number;
  /** Once there are two solutions, the count gets no more steps than this. */
  stepsAfterTwo?: number;
  /** Lists the first so many solutions of the count. */
  list?: number;
  /** Goes on to look for the solution with the least use of hold, tucks and kicks. */
  plainest?: boolean;
  /** Called when the first solution is found, before any further work. */
  onSolvable?: () => void;
  /** Called with the solution before the count begins. */
  onSolution?: (solution: Placement[]) => void;
}

export interface Solutions {
  /** Solutions are the same if the same pieces end on the same cells, in whatever order. */
  count: number;
  /** False if the budget or `stopAt` ended the count. With a count of 0, nothing is decided. */
  exact: boolean;
  /** Empty if the goal is reached already. */
  solution: Placement[] | null;
  listed: Placement[][];
}

export type SearchLimits = Required<Pick<SolveOptions, 'budget' | 'control'>>;

/** A step is one placement tried or one board visited. */
export const defaultBudget = 2_000_000;
export const stepsPerCheckpoint = 2048;
const stepsAtOnce = 3000;
const beamWidths = [10, 40, 160, 640];
/** These are apart from the budget, so that a level has one walk under any budget that solves it. */
const stepsForPlainest = 40_000;
const stepsPerReport = 1 << 15;

/** Solves a level, or a position in play with the active piece at its spawn. */
export function solve(
  level: StackLevel,
  options: SolveOptions = {},
  state: StackState = start(level),
): Solutions {
  const {
    budget: steps = defaultBudget,
    control = unattended,
    stopAt = 1,
    stepsAfterTwo = Infinity,
  } = options;
  if (isSolved(level, state)) return { count: 1, exact: true, solution: [], listed: [] };
  if (faultsOf(level, state).length > 0)
    return { count: 0, exact: true, solution: null, listed: [] };

  const budget = new Budget(Infinity, control, stepsPerCheckpoint);
  const search = new Search(level, state, budget);
  const tally = new Tally(search, budget, stopAt, options.list);
  budget.reportEvery(stepsPerReport, () => ({
    done: Math.min(budget.spent, steps),
    total: steps,
    note: tally.count > 0 ? `At least ${counted(tally.count, 'solution')}` : 'Searching',
  }));
  const supply = search.supplies.of(
    (state.active?.piece ?? '') + state.queue,
    state.held ?? '',
    state.canHold,
  );
  const starts = search.boards.startsOf(supply.size);

  let plays = firstSolution(search, starts, supply, budget, steps);
  if (!plays) return { count: 0, exact: plays === null, solution: null, listed: [] };
  options.onSolvable?.();
  const stepsLeft = steps - budget.spent;
  if (options.plainest) plays = plainestOf(plays, search, supply, budget, stepsForPlainest);
  const solution = placementsOf(plays);
  options.onSolution?.(solution);

  const [known, end] = [plays, budget.spent + stepsLeft];
  tally.onCount = (count) =>
    count === 2 && budget.allow(Math.min(stepsAfterTwo, end - budget.spent));
  const isCounted =
    stopAt > 1 && budget.within(stepsLeft, () => tally.countFrom(starts, supply, known));
  const listed = tally.count > 0 ? tally.listed.map(placementsOf) : [solution];
  return { count: Math.max(1, tally.count), exact: isCounted ?? false, solution, listed };
}

/** `null` if there is none, and `undefined` if the steps end first. */
export function firstSolution(
  search: Search,
  starts: readonly Board[],
  supply: Supply,
  budget: Budget,
  steps: number,
): Play[] | null | undefined {
  const end = budget.spent + steps;
  const prove = (): Play[] | null => search.solutionOf(starts, supply);
  let plays = budget.within(Math.min(steps, stepsAtOnce), prove);
  for (const width of beamWidths) {
    if (plays !== undefined) break;
    plays = budget.within(end - budget.spent, () => beamSolution(search, starts, supply, width));
  }
  return plays === undefined ? budget.within(end - budget.spent, prove) : plays;
}

export function placementsOf(plays: readonly Play[]): Placement[] {
  return plays.map(({ deal, move }) => ({
    block: blockOf(move),
    isHeld: deal.isHeld,
    ...(move.spin !== undefined && { spin: move.spin }),
  }));
}
