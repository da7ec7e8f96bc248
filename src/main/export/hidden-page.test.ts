import { expect, test, vi } from 'vitest';
import { Cancelled } from '../../kit/errors.ts';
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

test('a stop is answered at once, and the window closes when its print has ended', async () => {
  const stopper = new AbortController();
  let finish;
  const printing = withHiddenPage({ html: '', signal: stopper.signal }, () => {
    stopper.abort();
    return new Promise((resolve) => (finish = resolve));
  });
  await expect(printing).rejects.toThrow(Cancelled);
  expect(destroy).not.toHaveBeenCalled();
  finish();
  await vi.waitFor(() => expect(destroy).toHaveBeenCalledOnce());
});
