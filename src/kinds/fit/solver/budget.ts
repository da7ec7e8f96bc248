/** Hands a search its tries in batches, with a pause before each. */
import type { Tables } from './tables.ts';

/** Whoever a search works for. */
export interface Listener {
  /** The most steps to take. */
  budget: number;
  /** Answers whether to go on. `poseAt` has each piece's pose at its first cell, and -1 elsewhere. */
  onTiling(poseAt: Int32Array): boolean;
  onPause(steps: number): void;
}

/** Steps for a count that runs on every edit. */
export const defaultBudget = 300_000;

const stepsBetweenPauses = 16_384;

/**
 * Each call gives the size of the next batch, or 0 to stop. Trying one pose at one cell is a step,
 * or several where there are many poses or long windows, so that a budget takes a similar time on
 * any board.
 */
export function paceOf({ words, span }: Tables, listener: Listener): () => number {
  const cost = Math.ceil((words + span) / 4);
  const { budget } = listener;
  let steps = 0;
  return () => {
    if (steps >= budget) return 0;
    listener.onPause(steps);
    const tries = Math.ceil(Math.min(stepsBetweenPauses, budget - steps) / cost) | 0;
    steps += tries * cost;
    return tries;
  };
}
