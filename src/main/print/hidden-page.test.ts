import { expect, test, vi } from 'vitest';
import { Cancelled } from '../../engine/errors.ts';
import { withHiddenPage } from './hidden-page.ts';

const destroy = vi.hoisted(() => vi.fn());

vi.mock('electron', () => {
  const anything = new Proxy(() => undefined, { get: () => anything });
  class BrowserWindow {
    loadURL = () => Promise.resolve();
    isDestroyed = () => false;
    destroy = destroy;
  }
  return { BrowserWindow, session: { fromPartition: () => anything } };
});

test('a stop closes the window without waiting for the print', async () => {
  const stopper = new AbortController();
  const printing = withHiddenPage({ html: '', signal: stopper.signal }, () => {
    stopper.abort();
    return new Promise(() => undefined);
  });
  await expect(printing).rejects.toThrow(Cancelled);
  expect(destroy).toHaveBeenCalledOnce();
});
