import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchOver } from './window-life.ts';

vi.mock('electron', () => ({ app: {} }));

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
