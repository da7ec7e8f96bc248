import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchOver } from './window-life.ts';

vi.mock('electron', () => ({ app: {} }));

test('a crash ends the wait for the page, and leaves reloading to the limit on crash loops', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const webContents = Object.assign(new EventEmitter(), { reload: vi.fn() });
  const departure = { pageGone: vi.fn() };
  watchOver(
    Object.assign(new EventEmitter(), { webContents, isDestroyed: () => false }),
    departure,
  );
  webContents.emit('render-process-gone');
  vi.runAllTimers();
  expect(departure.pageGone).toHaveBeenCalledOnce();
  expect(webContents.reload).not.toHaveBeenCalled();
});
