import { z } from 'zod';
import type { Task } from '../../kit/kind.ts';
import type { StackLevel } from './level.ts';
import { exploreQueues } from './solver/queues.ts';
import type { QueueReport } from './types.ts';

const queues: Task<StackLevel, { pattern: string }, QueueReport> = {
  input: z.object({ pattern: z.string() }),
  run: (level, { pattern }, control) => exploreQueues(level, pattern, control),
};

export const tasks = { queues };
