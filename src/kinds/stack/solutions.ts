/** A level's solutions beside one another, and the one that its designer intends. */
import { z } from 'zod';
import { unattended, type Control } from '../../kit/control.ts';
import type { Task } from '../../kit/kind.ts';
import { checkSolution } from './check-solution.ts';
import type { StackLevel } from './level.ts';
import { drop } from './matrix.ts';
import { apply, isSolved, start } from './moves.ts';
import { defaultBudget, solve } from './solver/solve.ts';
import type { Placement, SolutionList } from './types.ts';
import { playedOut, scriptOf, type Played } from './walk.ts';

/** Nothing unless the script solves the level. A piece that is not in play is taken from hold. */
export function placementsIn(level: StackLevel, script: unknown): Placement[] | undefined {
  if (typeof script !== 'string' || checkSolution(level, script).length > 0) return undefined;
  const placements: Placement[] = [];
  let state = start(level);
  for (const [, piece, keys] of script.replace(/\s/g, '').matchAll(/([IOTSZJL])([^V]*)V/g)) {
    const isHeld = state.active?.piece !== piece;
    const steered = apply(level, state, { keys: (isHeld ? 'h' : '') + keys });
    if (!steered.active) break;
    state = apply(level, steered, { keys: 'V' });
    const spin = level.goal.type === 'spin' && piece === 'T' ? { spin: state.last.spin } : {};
    placements.push({ block: drop(steered.matrix, steered.active), isHeld, ...spin });
  }
  return isSolved(level, state) ? placements : undefined;
}

export const intendedOf = (level: StackLevel): Placement[] | undefined =>
  placementsIn(level, level.intendedSolution);

export const nameOfStep = ({ piece, startCells }: Pick<Played, 'piece' | 'startCells'>): string =>
  piece + startCells.join(' ');

/** The same text for two ways to play one solution. */
export const nameOfSolution = (steps: readonly Played[]): string =>
  steps.map(nameOfStep).sort().join();

/** The intended one comes first, played as it is meant. */
export function listSolutions(
  level: StackLevel,
  most: number,
  budget: number,
  control: Control = unattended,
): { solutions: Played[][]; isComplete: boolean } {
  const intended = intendedOf(level);
  const { listed, exact } = solve(level, {
    stopAt: most + 1,
    list: most + 1,
    plainest: true,
    budget,
    control,
  });
  const all = [...(intended ? [intended] : []), ...listed].map((solution) =>
    playedOut(level, solution),
  );
  const distinct = [
    ...new Map(all.toReversed().map((steps) => [nameOfSolution(steps), steps])).values(),
  ];
  const solutions = all.filter((steps) => distinct.includes(steps));
  return { solutions: solutions.slice(0, most), isComplete: exact && solutions.length <= most };
}

export const mostListed = 10_000;

export const solutionsTask: Task<StackLevel, { limit: number }, SolutionList> = {
  input: z.object({ limit: z.int().min(1).max(mostListed) }),
  run(level, { limit }, control) {
    const { solutions, isComplete } = listSolutions(level, limit, 5 * defaultBudget, control);
    const hasIntended = intendedOf(level) !== undefined;
    return {
      isComplete,
      solutions: solutions.map((steps, index) => ({
        script: scriptOf(level, steps),
        steps: steps.map(({ piece, cells, startCells, move }) => ({
          piece,
          cells,
          startCells,
          move,
        })),
        isIntended: hasIntended && index === 0,
      })),
    };
  },
};

/** A stage or another tool's level may bring its solution along. */
export function complete(level: StackLevel): StackLevel {
  const { solution, intendedSolution } = level;
  const isSound =
    intendedSolution === undefined && typeof solution === 'string' && placementsIn(level, solution);
  return isSound ? { ...level, intendedSolution: solution } : level;
}
