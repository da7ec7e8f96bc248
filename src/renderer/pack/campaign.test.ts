import { expect, test } from 'vitest';
import { earningsOf } from './campaign.ts';

test('a stage at which coins run dry has its own number, though an earlier one is not rated', () => {
  const status = { rating: { overall: 1 }, metrics: {} };
  const summaries = new Map([...'bcd'].map((id) => [id, { id, status }]));
  const economy = { by: 'rating', base: 1, rate: 0, hint: 10 };
  expect(earningsOf({ levelIds: [...'abcd'] }, economy, summaries)).toEqual({
    rewards: [1, 1, 1],
    dryStages: [4],
  });
});
