import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CloseGuard, watchOver } from './close-guard.ts';

vi.mock('electron', () => ({ app: {} }));

test('a page that asks for time is waited for, and a silent one is not', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const closeGuard = new CloseGuard(() => {});
  closeGuard.pageStarted();
  const waited = closeGuard.mayLeave();
  closeGuard.hear('wait');
  vi.runAllTimers();
  closeGuard.hear('stay');
  const silent = closeGuard.mayLeave();
  vi.runAllTimers();
  expect([await waited, await silent]).toEqual([false, true]);
});

test('a crash ends the wait for the page, and leaves reloading to the limit on crash loops', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const webContents = Object.assign(new EventEmitter(), { reload: vi.fn() });
  const closeGuard = { pageGone: vi.fn() };
  watchOver(
    Object.assign(new EventEmitter(), { webContents, isDestroyed: () => false }),
    closeGuard,
  );
  webContents.emit('render-process-gone');
  vi.runAllTimers();
  expect(closeGuard.pageGone).toHaveBeenCalledOnce();
  expect(webContents.reload).not.toHaveBeenCalled();
});
