import { expect, test } from 'vitest';
import { whyNoTiling } from '../src/kinds/fit/solver/causes.ts';
import { countTilings } from '../src/kinds/fit/solver/tilings.ts';
import { unattended } from '../src/kit/control.ts';
import { classicCounts, cutCounts } from './support/fit-tilings.ts';

const search = { budget: Infinity, keep: 0, control: unattended };
const [classics, walks, hard] = [classicCounts(), cutCounts('walks.json'), cutCounts('bench.json')];

test('all the known counts are here', () => {
  expect([classics.length, walks.length, hard.length]).toEqual([18, 58, 10]);
});

test.each(classics)(
  '$id gives both counts',
  { timeout: 120_000 },
  ({ problem, count, upToSymmetry }) => {
    const result = countTilings(problem, { ...search, upToSymmetry: true });
    expect(result).toMatchObject({ count, upToSymmetry, exact: true });
  },
);

test.each([...walks, ...hard])(
  '$id has $count tilings',
  { timeout: 60_000 },
  ({ problem, count }) => {
    expect(countTilings(problem, search)).toMatchObject({ count, exact: true });
    expect(whyNoTiling(problem)).toEqual([]);
  },
);
