import { expect, test } from 'vitest';
import { reportOf, type ListedRun, type PlayedLevel } from './report.ts';

const runOf = (elapsed: number, fields: Partial<ListedRun> = {}): ListedRun => ({
  id: 'r',
  tester: '',
  startedAt: '',
  elapsed,
  outcome: 'solved',
  moves: 1,
  hints: 1,
  mistakes: 2,
  notes: [],
  hasProof: false,
  isCurrent: true,
  ...fields,
});

const levelOf = (overall: number, runs: ListedRun[], kind = 'tents'): PlayedLevel => ({
  id: 'a',
  title: '',
  kind,
  rating: { overall, tier: 'easy' },
  playtest: 'played',
  runs,
});

/** Time doubles with each point of rating, times each level's factor. */
const packOf = (factors: number[], count = 3, kind = 'tents') =>
  factors.map((factor, rating) => {
    const runs = Array.from({ length: count }, () => runOf(1000 * 2 ** rating * factor));
    return levelOf(rating, runs, kind);
  });

const outliersOf = (levels: PlayedLevel[]) =>
  reportOf(levels).stages.flatMap(({ stage, outliers }) => outliers.map((text) => [stage, text]));

test('figures come from current runs, and times from solved ones', () => {
  const notes = [true, false].map((isResolved) => ({ id: 'n', at: 0, text: '', isResolved }));
  const runs = [
    runOf(10, { felt: 1 }),
    runOf(30),
    runOf(999, { outcome: 'unfinished', felt: 2 }),
    runOf(999, { isCurrent: false, felt: 5, notes }),
  ];
  const [played, untested] = reportOf([levelOf(1, runs), levelOf(2, [])]).stages;
  expect(played).toMatchObject({ runs: 3, solved: 2, outdated: 1, medianTime: 20, openNotes: 1 });
  expect(played).toMatchObject({ meanFelt: 1.5, feltCount: 2, hints: 3, mistakes: 6 });
  expect(untested).toMatchObject({ stage: 2, medianTime: null, meanFelt: null, hints: 0 });
});

test('odd levels are named, and do not bend the line', () => {
  expect(outliersOf(packOf([4, 1, 1, 1, 1, 1, 1, 0.2]))).toEqual([
    [1, 'Took 4 times as long as its rating suggests (3 runs).'],
    [8, 'Was solved 5 times as fast as its rating suggests (3 runs).'],
  ]);
});

test.each([
  ['few levels', packOf([1, 9, 1, 1])],
  ['single runs', packOf([1, 9, 1, 1, 1, 1], 1)],
  ['wide scatter', packOf([1, 3, 0.4, 2, 0.3, 2.5, 0.5, 1])],
  ['a slower kind', [...packOf([1, 1, 1, 1, 1, 1]), ...packOf([9, 9], 3, 'fit')]],
])('no outlier is claimed from %s', (_name, levels) => {
  expect(outliersOf(levels)).toEqual([]);
});

test('a felt tier far from the rated one is named, from two runs on', () => {
  const felt = (...values: number[]) => values.map((value) => runOf(1, { felt: value }));
  const levels = [felt(4, 4), felt(5), felt(2, 2)].map((runs) => levelOf(1, runs));
  expect(outliersOf(levels)).toEqual([[1, 'Felt hard, but is rated easy (2 runs).']]);
});
