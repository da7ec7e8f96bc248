import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { sharedPool, strip } from '../test-support/fixtures.ts';
import { WorkerPool, type RunOptions } from './pool.ts';

const realPool = sharedPool();

function unrulyPool(file = 'unruly-worker.ts') {
  const createWorker = () => new Worker(new URL(`./test-support/${file}`, import.meta.url));
  const pool = new WorkerPool({ size: 1, createWorker });
  onTestFinished(() => pool.close());
  const run = (task: string, options?: RunOptions) =>
    pool.run('task', { level: strip(0), task }, options);
  const cancelOnceRunning = (task: string) => {
    const controller = new AbortController();
    return run(task, { signal: controller.signal, onProgress: () => controller.abort() });
  };
  return { pool, run, cancelOnceRunning };
}

test('an analysis comes in stages, findings first', async () => {
  const onPhase = vi.fn();
  const analysis = await realPool.run('analyse', { level: strip(1) }, { onPhase });
  expect(analysis.solution).toEqual(['RTG']);
  expect(onPhase.mock.calls[0][0]).toHaveProperty('findings');
});

test('a task that the kind lacks is refused', async () => {
  const run = realPool.run('task', { level: strip(1), task: 'constructor' });
  await expect(run).rejects.toThrow('Tents has no task "constructor".');
});

test('an InputError keeps its class and line', async () => {
  const error = await unrulyPool()
    .run('refuse')
    .catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ message: 'No such cell.', line: 4 });
});

test('a cancelled job gives its worker back', async () => {
  const { run, cancelOnceRunning } = unrulyPool();
  const thread = await run('name');
  await expect(cancelOnceRunning('spin')).rejects.toBeInstanceOf(Cancelled);
  expect(await run('name')).toBe(thread);
});

test('a worker that ignores the flag is replaced', async () => {
  const { run, cancelOnceRunning } = unrulyPool();
  const thread = await run('name');
  await expect(cancelOnceRunning('hang')).rejects.toBeInstanceOf(Cancelled);
  expect(await run('name')).not.toBe(thread);
});

test('a job that is cancelled while it waits never runs', async () => {
  const { run } = unrulyPool();
  const thread = await run('name');
  const controller = new AbortController();
  const jobs = [run('name'), run('crash', { signal: controller.signal }), run('name')];
  controller.abort();
  const outcomes = await Promise.all(jobs.map((job) => job.catch((error) => error.name)));
  expect(outcomes).toEqual([thread, 'Cancelled', thread]);
});

test('a crash fails its own job and no other', async () => {
  const { run } = unrulyPool();
  const [crashed, next] = [run('crash'), run('name')];
  await expect(crashed).rejects.toThrow('status 7');
  expect(await next).toBeTypeOf('number');
});

function fakeTicks() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('a stuck job is tried on one more worker, and then fails', async () => {
  fakeTicks();
  const { run } = unrulyPool();
  const thread = await run('name');
  const stuck = run('hang', { onProgress: () => vi.advanceTimersByTime(200_000) });
  await expect(stuck).rejects.toThrow('it was stuck');
  expect(await run('name')).toBeGreaterThanOrEqual(thread + 2);
});

test('neither a long job with checkpoints nor a sleep counts as stuck', async () => {
  fakeTicks();
  const { run } = unrulyPool();
  const thread = await run('name');
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => {
    vi.setSystemTime(Date.now() + 3_600_000);
    vi.advanceTimersByTime(20_000);
    if (++reports === 15) controller.abort();
  };
  const long = run('spin', { signal: controller.signal, onProgress });
  await expect(long).rejects.toBeInstanceOf(Cancelled);
  expect(await run('name')).toBe(thread);
});

test('a worker that cannot start fails the job', async () => {
  await expect(unrulyPool('absent.ts').run('name')).rejects.toThrow('A worker thread stopped');
});

test('progress is thinned out', async () => {
  const onProgress = vi.fn();
  await unrulyPool().run('chatter', { onProgress });
  expect(onProgress).toHaveBeenCalled();
  expect(onProgress.mock.calls.length).toBeLessThan(2000);
});

test('closing cancels running, waiting and later jobs', async () => {
  const { pool, run } = unrulyPool();
  await run('name');
  const jobs = Promise.allSettled([run('hang'), run('name')]);
  await pool.close();
  expect(await jobs).toMatchObject([{ reason: new Cancelled() }, { reason: new Cancelled() }]);
  await expect(run('name')).rejects.toBeInstanceOf(Cancelled);
});
