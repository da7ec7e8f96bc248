import { expect, test } from 'vitest';
import {
  dryStagesOf,
  hintPricesOf,
  economyFor,
  rewardOf,
  usualEconomies,
  withPrice,
} from './economy.ts';

const stageOf = (overall, decisionLoad) => ({ rating: { overall }, metrics: { decisionLoad } });

test.each([
  [0, 6],
  [1, 6],
  [5, 8],
  [7.5, 8],
  [15, 11],
  [96.7, 35],
])('a decision load of %d pays %i coins', (decisionLoad, coins) => {
  expect(rewardOf(usualEconomies.load, 'a', stageOf(9, decisionLoad))).toBe(coins);
});

test('by load, every whole load pays what whole tenths would give', () => {
  for (let load = 0; load < 5000; load++) {
    expect(rewardOf(usualEconomies.load, 'a', stageOf(0, load))).toBe(
      Math.floor((65 + 3 * load) / 10),
    );
  }
});

test('by rating, harder pays more', () => {
  const rewards = [0, 0.5, 5.1, 10].map((overall) =>
    rewardOf(usualEconomies.rating, 'a', stageOf(overall, 0)),
  );
  expect(rewards).toEqual([5, 7, 20, 35]);
});

test('a price set by hand holds for its stage alone, and is recorded only with it', () => {
  const economy = withPrice(withPrice(usualEconomies.rating, '__proto__', 0), 'gone', 9);
  expect(['__proto__', 'b'].map((id) => rewardOf(economy, id, stageOf(1, 0)))).toEqual([0, 8]);
  expect(economyFor(economy, ['__proto__']).prices).toEqual([['__proto__', 0]]);
  expect(economyFor(economy, ['b'])).toEqual(usualEconomies.rating);
});

test('the steps of a hint add up to its cost, and a player who cannot pay is found', () => {
  const economy = { by: 'rating', base: 5, rate: 3, hint: 15 };
  expect(hintPricesOf(economy)).toEqual({ look: 3, reason: 5, move: 7 });
  expect(dryStagesOf(economy, [5, 5, 5, 5, 5, 5, 0, 0, 0, 0, 0, 0], 3)).toEqual([2, 11]);
});
