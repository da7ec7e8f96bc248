import { expect, onTestFinished, test, vi } from 'vitest';
import { Departure } from './departure.ts';

test('a page that asks for time is waited for, and a silent one is not', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const departure = new Departure(() => {});
  departure.pageStarted();
  const waited = departure.mayLeave();
  departure.hear('wait');
  vi.runAllTimers();
  departure.hear('stay');
  const silent = departure.mayLeave();
  vi.runAllTimers();
  expect([await waited, await silent]).toEqual([false, true]);
});
