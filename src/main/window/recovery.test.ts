import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reloadAfterFailure } from './recovery.ts';

function watchedPage() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const page = Object.assign(new EventEmitter(), {
    isDestroyed: () => false,
    reload: vi.fn(),
    forcefullyCrashRenderer: () => page.emit('render-process-gone', {}, { reason: 'killed' }),
  });
  const ask = vi.fn().mockResolvedValue(false);
  reloadAfterFailure(page, ask);
  const crash = async (times: number, pause = 1000) => {
    for (let count = 0; count < times; count++) {
      page.forcefullyCrashRenderer();
      await vi.advanceTimersByTimeAsync(pause);
    }
  };
  return { page, ask, crash };
}

test('a page that keeps crashing is reloaded three times, and then only on request', async () => {
  const { page, ask, crash } = watchedPage();
  await crash(4);
  expect(page.reload).toHaveBeenCalledTimes(3);
  ask.mockResolvedValue(true);
  await crash(1);
  expect(page.reload).toHaveBeenCalledTimes(4);
});

test('crashes that are far apart are no loop', async () => {
  const { page, crash } = watchedPage();
  await crash(6, 600_000);
  expect(page.reload).toHaveBeenCalledTimes(6);
});

test('a frozen page is reloaded, unless it answers in time', async () => {
  const { page } = watchedPage();
  page.emit('unresponsive');
  await vi.advanceTimersByTimeAsync(10_000);
  page.emit('responsive');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(page.reload).not.toHaveBeenCalled();

  page.emit('unresponsive');
  page.emit('unresponsive');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(page.reload).toHaveBeenCalledOnce();
});
