import { expect, test } from 'vitest';
import { clockText } from './clock.ts';

test('a time reads as minutes and whole seconds', () => {
  expect([0, 59_999, 247_000, 3_600_000].map(clockText)).toEqual(['0:00', '0:59', '4:07', '60:00']);
});
