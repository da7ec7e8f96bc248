import { availableParallelism } from 'node:os';
import { WorkerPool } from '../host/workers/pool.ts';
import { hideProgress } from './terminal.ts';

/** Lends a pool with a worker for each core. Ctrl+C aborts `signal`, so that `work` can clear up. */
export async function withPool<T>(
  work: (pool: WorkerPool, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const pool = new WorkerPool({ size: availableParallelism() });
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return await work(pool, interruption.signal);
  } finally {
    process.off('SIGINT', interrupt);
    hideProgress();
    await pool.close();
  }
}
