import { parentPort } from 'node:worker_threads';
import type { Control } from '../../kit/control.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { JobContext } from './jobs.ts';
import { failureOf, type JobRequest, type WorkerMessage } from './messages.ts';

const progressIntervalMs = 50;

/** Answers the pool's requests from this worker thread, one at a time. */
export function serve(table: Record<string, (input: never, context: JobContext) => unknown>): void {
  const port = parentPort;
  if (!port) throw new Error('Jobs are served from a worker thread.');
  const send = (message: WorkerMessage): void => port.postMessage(message);

  port.on('message', ({ job, input, cancelFlag, pulse }: JobRequest) => {
    let lastReport = -Infinity;
    const control: Control = {
      checkpoint() {
        pulse[0] = 1;
        if (Atomics.load(cancelFlag, 0) !== 0) throw new Cancelled();
      },
      report(progress) {
        const now = performance.now();
        if (now - lastReport < progressIntervalMs) return;
        lastReport = now;
        send({ is: 'progress', progress });
      },
    };
    const context: JobContext = { control, onPhase: (known) => send({ is: 'phase', known }) };
    try {
      control.checkpoint();
      send({ is: 'done', output: table[job](input as never, context) });
    } catch (error) {
      send({ is: 'failed', failure: failureOf(error) });
    }
  });
  send({ is: 'ready' });
}
