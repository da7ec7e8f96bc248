import { expect, test } from 'vitest';
import { clockText, timeTicks } from './clock.ts';

test.each([
  [0, '0:00 0:01'],
  [1400, '0:00 0:01 0:02'],
  [95_000, '0:00 0:30 1:00 1:30 2:00'],
  [3_000_000, '0:00 20:00 40:00 60:00'],
])('an axis up to %i ms is marked %s', (longest, marks) => {
  expect(timeTicks(longest).map(clockText).join(' ')).toBe(marks);
});
