/** What a level asks of a player: the demands behind its rating, and the techniques it needs. */
import type { Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import type { Use } from '../../../kit/design/search.ts';
import { pitfallsOf, rate, type Rated, type RatingModel } from '../../../kit/rating.ts';
import { describeWaste, doublingsOf } from '../../../kit/simulated-player.ts';
import { capitalised, counted, listed } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { reference } from '../reference.ts';
import { rulesOf } from '../rules.ts';
import { needsFarKick } from '../solver/routes.ts';
import { solve } from '../solver/solve.ts';
import type { Need, Placement, StackAnalysis, StackStep } from '../types.ts';
import { playedOut } from '../walk.ts';
import { effortOf, solutionsReach } from './effort.ts';

export const ratingModel: RatingModel = { version: '2', reference };

/**
 * The moves that a player must know of in order to see them, hardest first, and the doublings of work
 * that each adds. The hardest counts in full, and each further one a share.
 */
const hardMoves = {
  farKick: { demand: 0.65, name: 'a far kick' },
  spin: { demand: 0.4, name: 'a T-spin' },
  'half-turn': { demand: 0.3, name: 'a half turn' },
  kick: { demand: 0.2, name: 'a kick' },
  tuck: { demand: 0.06, name: 'a tuck' },
  hold: { demand: 0.02, name: 'hold' },
};
const furtherShare = 0.2;
/** Enough to find again a solution that is known to exist, at the sizes that people set. */
const stepsToSolveAgain = 100_000;

interface Measured {
  demands: { deduction: number; technique: number };
  length: number;
  reason: string;
  mistakes: [Cell[], number][];
}

/**
 * `solution` is the level's plainest. The pieces at the end of the queue that no solution plays are
 * left out first, since they change nothing for the player.
 */
export function measure(level: StackLevel, solution: Placement[], control: Control): Measured {
  const shortened = (length: number): StackLevel => ({
    ...level,
    queue: level.queue.slice(0, length),
  });
  // A clear takes a fixed number of pieces, and hold can skip only one.
  let played = level.goal.type === 'clear' ? shortened(solution.length + 1) : level;
  let effort = effortOf(played, solution.length, control);
  if (level.goal.type === 'clear' && effort.reach < played.queue.length) {
    const reach = Math.max(effort.reach, solutionsReach(played, solution.length, control));
    if (reach >= solution.length - Number(level.held !== undefined) && reach < played.queue.length)
      played = shortened(reach);
  }
  if (played.queue !== level.queue) {
    const options = { budget: stepsToSolveAgain, control, plainest: true };
    solution = solve(played, options).solution ?? solution;
    effort = effortOf(played, solution.length, control);
  }

  const moves = hardMovesIn(played, solution);
  const [hardest = 0, ...others] = moves.map(({ demand }) => demand);
  const placements = effort.placements ?? solution.length;
  const waste = describeWaste(effort.typical, placements);
  const pieces = counted(solution.length, 'piece');
  const clauses = [
    ...(moves.length > 0
      ? [`it needs ${listed([...new Set(moves.map(({ name }) => name))])}`]
      : []),
    ...(waste ? [`${waste} in placing its ${pieces}`] : []),
  ];
  return {
    demands: {
      deduction: doublingsOf(effort.typical, placements),
      technique: hardest + furtherShare * sumOf(others),
    },
    length: solution.length,
    reason:
      clauses.length > 0
        ? `${capitalised(clauses.join(', and '))}.`
        : `Next to nothing can go wrong: a simulated player drops its ${pieces} right at the first try.`,
    mistakes: waste ? effort.mistakes : [],
  };
}

function hardMovesIn(
  level: StackLevel,
  solution: readonly Placement[],
): (typeof hardMoves)[Need][] {
  const moves = playedOut(level, solution).flatMap(({ needs, before, block }) =>
    needs.map(
      (need) =>
        hardMoves[
          need === 'kick' && needsFarKick(before.matrix, block, rulesOf(level)) ? 'farKick' : need
        ],
    ),
  );
  return moves.sort((a, b) => b.demand - a.demand);
}

export function ratingOf(level: StackLevel, solution: Placement[], control: Control): Rated {
  const { demands, length, reason, mistakes } = measure(level, solution, control);
  const hardness = { reason, pitfalls: pitfallsOf(mistakes) };
  return { rating: rate(ratingModel, demands, length), hardness };
}

/** The easiest first. */
export const techniqueNames: Record<Need, string> = {
  hold: 'Hold',
  tuck: 'Tuck',
  kick: 'Kick',
  'half-turn': 'Half Turn',
  spin: 'T-Spin',
};
export const allNeeds = Object.keys(techniqueNames) as Need[];

export function techniquesOf({ walk }: StackAnalysis): string[] {
  return usesIn(walk).map(({ name }) => name);
}

export function usesIn(steps: readonly Pick<StackStep, 'needs' | 'startCells'>[]): Use[] {
  return allNeeds.flatMap((need) => {
    const first = steps.find(({ needs }) => needs.includes(need));
    return first ? { name: techniqueNames[need], cells: first.startCells } : [];
  });
}
