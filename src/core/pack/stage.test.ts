import { expect, test } from 'vitest';
import { rewardFor } from './stage.ts';

test.each([
  [0, 6],
  [1, 6],
  [5, 8],
  [7.5, 8],
  [15, 11],
  [96.7, 35],
])('a decision load of %d pays %i coins', (decisionLoad, coins) => {
  expect(rewardFor({ decisionLoad })).toBe(coins);
});
