import { setMaxListeners } from 'node:events';
import { Cancelled } from '../../kit/errors.ts';
import type { WorkerPool, WorkOptions } from './pool.ts';

/** Enough that one slow item does not idle the other workers, and few enough for flat memory. */
const itemsPerWorker = 8;

/** Works on several items at once, and gives the results in the items' order. */
export async function* inOrder<Item, Result>(
  items: readonly Item[],
  pool: Pick<WorkerPool, 'size'>,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
  { signal, onProgress }: WorkOptions = {},
): AsyncGenerator<[Result, Item]> {
  const width = pool.size * itemsPerWorker;
  const leaving = new AbortController();
  const stop = signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal;
  setMaxListeners(2 * width, stop);
  const running: Promise<Result>[] = [];
  let started = 0;
  try {
    for (const [index, item] of items.entries()) {
      if (stop.aborted) throw new Cancelled();
      while (started < items.length && running.length < width) {
        const result = work(items[started++], stop);
        // A failure is thrown when its turn comes, and is not unhandled until then.
        result.catch(() => undefined);
        running.push(result);
      }
      const result = await running[0];
      running.shift();
      onProgress?.({ done: index + 1, total: items.length });
      yield [result, item];
    }
  } finally {
    // Nothing may still be writing when the caller cleans up.
    leaving.abort();
    await Promise.allSettled(running);
  }
}
