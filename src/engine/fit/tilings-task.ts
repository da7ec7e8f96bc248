import { z } from 'zod';
import type { Task } from '../kind.ts';
import type { FitLevel } from './level.ts';
import { adopted, problemOf } from './solution.ts';
import { whyNoTiling } from './solver/causes.ts';
import { countTilings, defaultBudget } from './solver/tilings.ts';
import type { Tilings } from './types.ts';

const mostListed = 10_000;

/** The designer asked for this search and can stop it, so it gets more than a live count does. */
const budget = 200 * defaultBudget;

/** Lists up to `limit` tilings of the level's pieces, wherever their homes are now. */
export const tilingsTask: Task<FitLevel, { limit: number }, Tilings> = {
  input: z.object({ limit: z.int().min(1).max(mostListed) }),
  run(level, { limit }, control): Tilings {
    const problem = problemOf(level);
    if (whyNoTiling(problem).length > 0) return { patches: [], isComplete: true };
    const found = countTilings(problem, { budget, keep: limit, stopAt: limit + 1, control });
    return {
      patches: found.tilings.map((tiling) => ({ pieces: adopted(level, tiling) })),
      isComplete: found.exact && found.count <= limit,
    };
  },
};
