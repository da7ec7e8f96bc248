/** Puts a position in play to the solver. */
import type { Control } from '../../kit/control.ts';
import type { StackLevel } from './level.ts';
import { solve, type SolveOptions } from './solver/solve.ts';
import type { StackState } from './types.ts';

export type Found = ReturnType<typeof solve>;
export type Solution = NonNullable<Found['solution']>;

export interface Effort {
  budget: number;
  control: Control;
}

/** The active piece is taken to be at its spawn. Unless asked for more, one solution is enough. */
export function search(
  level: StackLevel,
  state: StackState,
  options: Effort & SolveOptions,
): Found {
  if (state.isOver) return { count: 0, exact: true, solution: null };
  const { matrix, active, held, canHold, lines, placed } = state;
  const queue = (active?.piece ?? '') + state.queue;
  const { hold, goal } = level;
  return solve(
    { matrix, queue, held, hold, canHold, goal, lines, placed },
    { stopAt: 1, ...options },
  );
}
