import { expect, test } from 'vitest';
import { reportOf } from './report.ts';

let made = 0;
const runOf = (tester, seconds, fields = {}) => ({
  id: `r${++made}`,
  tester,
  startedAt: new Date(made * 1000).toISOString(),
  elapsed: seconds * 1000,
  outcome: 'solved',
  moves: 9,
  hints: 0,
  mistakes: 2,
  notes: [],
  hasProof: false,
  isCurrent: true,
  isOwn: false,
  ...fields,
});
const unfinished = { outcome: 'unfinished' };

const levelOf = (overall, runs, length = 10) => ({
  id: `l${++made}`,
  title: '',
  kind: 'tents',
  rating: { overall, tier: 'easy', length, source: 'model' },
  playtest: 'played',
  runs,
});

const names = ['a', 'b', 'c', 'd', 'e'];
/** Levels that take just as long as their ratings say. */
const usual = () =>
  [0.5, 1, 2, 3, 4, 5, 6, 7].map((overall, index) =>
    levelOf(
      overall,
      names.map((name) => runOf(name, 40 * Math.exp(0.3 * overall))),
      10 + (index % 2),
    ),
  );
const stageWith = (runs) => reportOf([levelOf(1, runs)], usual()).stages[0];
const remarksOf = (runs) => stageWith(runs).remarks.map(({ text }) => text);

test('figures come from runs of the puzzle as it is', () => {
  const notes = [true, false].map((isResolved) => ({ id: 'n', at: 0, text: '', isResolved }));
  const runs = [
    runOf('a', 10, { felt: 1 }),
    runOf('b', 30),
    runOf('c', 9, { ...unfinished, felt: 2, hints: 3 }),
    runOf('d', 999, { isCurrent: false, felt: 5, notes }),
  ];
  const [played, untested] = reportOf([levelOf(1, runs), levelOf(2, [])]).stages;
  expect(played).toMatchObject({
    runs: 3,
    testers: 3,
    unaided: 2,
    outdated: 1,
    medianTime: 30_000,
  });
  expect(played).toMatchObject({
    meanFelt: 1.5,
    feltCount: 2,
    hints: 3,
    mistakes: 6,
    openNotes: 1,
  });
  expect(untested).toMatchObject({ stage: 2, medianTime: null, meanFelt: null, observed: null });
});

test('a level that four of five gave up on is named, has no median, and is not easy', () => {
  const stage = stageWith(names.map((name, at) => runOf(name, 57, at > 0 ? unfinished : {})));
  expect(stage.remarks[0]).toEqual({ about: 'given-up', text: '4 of 5 testers gave up.' });
  expect(stage).toMatchObject({ medianTime: null, observed: { sampleCount: 5 } });
  expect(stage.observed.overall).toBeGreaterThanOrEqual(2);
});

test('a quick solve by hints does not make a level easy', () => {
  const stage = stageWith(names.map((name) => runOf(name, 5, { hints: 8 })));
  expect(stage.remarks[0].text).toBe('5 of 5 testers solved it with hints.');
  expect(stage.observed.overall).toBeGreaterThan(1);
});

test('a rejection counts until the same tester approves', () => {
  const rejected = runOf('a', 54, { review: 'needs-work' });
  expect(remarksOf([rejected, runOf('b', 54, { review: 'approved' })])).toEqual([
    '1 of 2 testers said that it needs work.',
  ]);
  expect(remarksOf([rejected, runOf('A ', 9, { review: 'approved' })])).toEqual([]);
});

test('a tester counts once, up to their first solve, and a mere look not at all', () => {
  const again = [
    runOf('a', 40, unfinished),
    runOf('a', 20),
    runOf('a', 3),
    runOf('b', 2, { ...unfinished, moves: 0 }),
  ];
  expect(stageWith(again)).toMatchObject({ testers: 1, medianTime: 60_000, remarks: [] });
  expect(stageWith([runOf('', 50), runOf('', 50)]).testers).toBe(2);
  expect(stageWith([runOf('', 50, { isOwn: true }), runOf('', 5, { isOwn: true })]).testers).toBe(
    1,
  );
});

test('a slow tester makes no level hard', () => {
  const others = usual().map((level) => ({
    ...level,
    runs: [...level.runs, runOf('slow', level.runs[0].elapsed / 200)],
  }));
  const [{ observed }] = reportOf([levelOf(1, [runOf('slow', 5 * 54)])], others).stages;
  expect(Math.abs(observed.overall - 1)).toBeLessThan(0.3);
});

test('a level that plays or feels unlike its rating is named, from two testers on', () => {
  expect(remarksOf(names.map((name) => runOf(name, 400)))).toEqual([
    expect.stringMatching(/^Plays as [67]\.\d, hard, but is rated 1\.0\.$/),
  ]);
  expect(remarksOf([runOf('a', 400, { felt: 5 })])).toEqual([]);
  expect(remarksOf(['a', 'b'].map((name) => runOf(name, 54, { felt: 4 })))).toEqual([
    'Felt hard, but is rated easy (2 testers).',
  ]);
  expect(reportOf(usual()).stages.flatMap(({ remarks }) => remarks)).toEqual([]);
});

test('it says how well the estimate has predicted, beside length alone', () => {
  const [prediction, ...more] = reportOf(usual()).predictions;
  expect(prediction).toMatchObject({
    kind: 'tents',
    against: 'time',
    levels: 8,
    estimate: expect.closeTo(1),
  });
  // Lengths tie in two groups, which take turns along the true order.
  expect(prediction.length).toBeCloseTo(0.218, 2);
  expect(more).toEqual([]);
  expect(reportOf(usual().slice(0, 4)).predictions).toEqual([]);
});

test('one run of eight hours moves a level by less than half a tier', () => {
  const quick = ['a', 'b', 'c'].map((name) => runOf(name, 54));
  const { observed } = stageWith([...quick, runOf('d', 8 * 3600)]);
  expect(observed.overall - stageWith(quick).observed.overall).toBeLessThan(1);
});

test('a move or two in a few seconds is a look, and no give-up', () => {
  expect(stageWith(names.map((name) => runOf(name, 4, { ...unfinished, moves: 1 })))).toMatchObject(
    { testers: 0, observed: null },
  );
});
