/** What the pool and its workers say to each other. */
import type { Analysis } from '../../kit/analysis.ts';
import type { Progress } from '../../kit/control.ts';
import { Cancelled, InputError, messageOf } from '../../kit/errors.ts';

export interface JobRequest {
  job: string;
  input: unknown;
  /** Shared memory, because a busy worker reads no messages. Not zero means "stop". */
  cancelFlag: Int32Array;
  /** Shared too. Each checkpoint sets it and the pool clears it, to tell a stuck worker. */
  pulse: Int32Array;
}

export type WorkerMessage =
  | { is: 'ready' }
  | { is: 'phase'; known: Partial<Analysis> }
  | { is: 'progress'; progress: Progress }
  | { is: 'done'; output: unknown }
  | { is: 'failed'; failure: Failure };

/** An error loses its class on the way between threads, so it travels as this. */
type Failure =
  | { is: 'cancelled' }
  | { is: 'input'; message: string; line?: number }
  | { is: 'bug'; message: string; stack?: string };

export function failureOf(error: unknown): Failure {
  if (error instanceof Cancelled) return { is: 'cancelled' };
  if (error instanceof InputError) return { is: 'input', message: error.message, line: error.line };
  const stack = error instanceof Error ? error.stack : undefined;
  return { is: 'bug', message: messageOf(error), stack };
}

export function errorOf(failure: Failure): Error {
  if (failure.is === 'cancelled') return new Cancelled();
  if (failure.is === 'input') return new InputError(failure.message, failure.line);
  return Object.assign(new Error(failure.message), { stack: failure.stack });
}
