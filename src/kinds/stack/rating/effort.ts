/** How many placements a Stack level takes the simulated player. */
import { Budget } from '../../../kit/budget.ts';
import type { Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { attempt, typicalOf, type Attempt } from '../../../kit/simulated-player.ts';
import type { StackLevel } from '../level.ts';
import { start } from '../moves.ts';
import { Search, type Play } from '../solver/search.ts';
import { stepsPerCheckpoint } from '../solver/solve.ts';
import { noPiece, type Supply } from '../solver/supplies.ts';
import { DirectPlayer } from './direct-player.ts';
import { lastCellsOf, Player, playsTo, whimWhenExact, type Position } from './player.ts';
import { Tasks } from './task.ts';

export interface Effort {
  typical: number;
  /** The pieces in a typical win, if any run won. */
  placements?: number;
  /** How far into the queue any win reached. */
  reach: number;
  mistakes: [cells: Cell[], cost: number][];
}

interface Opening {
  from: Position;
  search: Search;
}

const [fewestRuns, mostRuns] = [4, 40];
/** After this many placements for each piece the player starts again, and after so many starts stops. */
const [patience, mostStarts] = [6, 6];
const [stepsForRuns, stepsPerRun] = [25_000, 50_000];
/** Outside a clear the tidy player must take more care, each run in its own way. */
const tidyWhims = [4, 10, 6, 16];
const stepsForReach = 20_000;

/** The level's boards, for a win with that many pieces if its goal leaves the lines open. */
function openingOf(level: StackLevel, pieces: number, budget: Budget): Opening {
  const search = new Search(level, start(level), budget);
  const board = search.boards.startsOf(pieces).at(-1);
  if (!board) throw new Error('Only a level with a solution can be played.');
  return { from: { board, supply: search.supplies.of(level.queue, level.held ?? '') }, search };
}

/**
 * `pieces` is the length of a solution. A person plays in the way that suits the level, so a goal
 * other than a clear takes the effort of the player who has it easier.
 */
export function effortOf(level: StackLevel, pieces: number, control: Control): Effort {
  const budget = new Budget(Infinity, control, stepsPerCheckpoint);
  const opening = openingOf(level, pieces, budget);
  const { from, search } = opening;
  const tidyWith = (whims: number[]): Effort =>
    effortBy((run) => new Player(from, search, whims[run % whims.length]), opening, pieces);
  if (level.goal.type === 'clear') return tidyWith([whimWhenExact]);

  const tasks = new Tasks(level.goal, search.boards.rules);
  const directly = (): Effort =>
    effortBy((_, random) => new DirectPlayer(from, search, tasks, random), opening, pieces);
  // With no piece to spare the level is much like a clear, and a lucky tidy run would under-rate it.
  const exact = from.board.piecesNeeded === from.supply.size ? directly() : undefined;
  if (exact?.placements) return exact;
  const tidy = tidyWith(tidyWhims);
  if (exact || wasteOf(tidy) === 1) return tidy;
  const direct = directly();
  return wasteOf(direct) < wasteOf(tidy) ? direct : tidy;
}

/** The placements made for each that stays; endless for a player who never won. */
const wasteOf = ({ typical, placements }: Effort): number =>
  placements ? typical / placements : Infinity;

function effortBy(
  playerFor: (run: number, random: Random) => Player | DirectPlayer,
  { from, search: { budget } }: Opening,
  pieces: number,
): Effort {
  const random = seededRandom('stack player');
  const runs: (Attempt<Position> & { nearest: number })[] = [];
  const enoughRuns = budget.spent + stepsForRuns;
  while (runs.length < (budget.spent < enoughRuns ? mostRuns : fewestRuns)) {
    const player = playerFor(runs.length, random);
    const enough = budget.spent + stepsPerRun;
    const isTired = (made: number): boolean => made >= patience * pieces || budget.spent > enough;
    const run: Attempt<Position> = { effort: 0, mistakes: [] };
    for (let starts = 0; starts < mostStarts && !run.end; starts++) {
      const { effort, end, mistakes } = attempt(player, random, isTired);
      Object.assign(run, { effort: run.effort + effort, end, mistakes });
    }
    budget.spent += run.effort;
    runs.push({ ...run, nearest: player.nearest });
  }
  const wins = runs.flatMap(({ end }) => (end ? [playsTo(end)] : []));
  // A run that stopped would need as long again as all the runs took for each win, and longer the
  // further it was from the goal.
  const perWin = sumOf(runs.map(({ effort }) => effort)) / Math.max(wins.length, 0.5);
  const efforts = runs.map(({ effort, end, nearest }) =>
    end ? effort : effort + perWin * nearest,
  );
  return {
    typical: typicalOf(efforts),
    placements: wins.length > 0 ? typicalOf(wins.map(({ length }) => length)) : undefined,
    reach: Math.max(0, ...wins.map((plays) => reachOf(plays, from.supply))),
    mistakes: runs.flatMap(({ mistakes, effort }) =>
      mistakes.map(([position, cost]): [Cell[], number] => [lastCellsOf(position), cost / effort]),
    ),
  };
}

function reachOf(plays: readonly Play[], first: Supply): number {
  const places = plays.map((play, index) =>
    queuePlaceOf(play, plays[index - 1]?.deal.rest ?? first, first),
  );
  return Math.max(...places);
}

/** The place in the queue, from 1, up to which a play needs it. Of two like pieces, the earlier serves. */
function queuePlaceOf({ deal }: Play, { queue, held }: Supply, first: Supply): number {
  const place = first.queue.length - queue.length + 1;
  if (held !== noPiece) return deal.isHeld || held === queue.piece ? place - 1 : place;
  return deal.isHeld && queue.rest.piece !== queue.piece ? place + 1 : place;
}

/** How far into the queue the solutions reach, as far as a short search of them all can tell. */
export function solutionsReach(level: StackLevel, pieces: number, control: Control): number {
  const budget = new Budget(0, control, stepsPerCheckpoint);
  const { from, search } = openingOf(level, pieces, budget);
  const seen = new Set<string>();
  let reach = 0;
  const visit = ({ board, supply }: Position): boolean =>
    search.someWinningPlay(board, supply, (play) => {
      const next = { board: play.move.to, supply: play.deal.rest };
      const key = `${next.board.id} ${next.supply.id}`;
      reach = Math.max(reach, queuePlaceOf(play, supply, from.supply));
      if (reach === level.queue.length) return true;
      if (next.board.left === 0 || seen.has(key)) return false;
      seen.add(key);
      return visit(next);
    });
  budget.within(stepsForReach, () => visit(from));
  return reach;
}
