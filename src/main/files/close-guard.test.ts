import { expect, onTestFinished, test, vi } from 'vitest';
import { CloseGuard } from './close-guard.ts';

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
