import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { kinds } from '../../kinds/index.ts';
import { Cancelled } from '../../kit/errors.ts';
import { everything, openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { Analyser } from './analyser.ts';
import { LiveLane } from './live-lane.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const settle = () => vi.advanceTimersByTimeAsync(0);

/** A lane whose runs end when the test says so. */
function steppedLane() {
  const runs = [];
  const lane = (level, { signal }) =>
    new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      runs.push({
        level,
        signal,
        finish: () => (resolve(kinds.tents.analyse(level)), settle()),
        fail: (error) => (reject(error), settle()),
      });
    });
  return [lane, runs];
}

function setUp(catalogue = openCatalogue()) {
  const [run, liveRuns] = steppedLane();
  const [background, backgroundRuns] = steppedLane();
  const [onAnalysed, onFault] = [vi.fn(), vi.fn()];
  const live = new LiveLane({
    pool: { run: (_job, { level }, listener) => run(level, listener) },
    onAnswer: (key) => analyser.replaceFailure(key),
  });
  const liveAnswer = async (key) => live.known(key) ?? live.coming(key);
  const analyser = new Analyser({ catalogue, liveAnswer, background, onAnalysed, onFault });
  const commit = (changes) => (analyser.commit(changes), settle());
  const ask = (level) =>
    live.analyse(level, { signal: new AbortController().signal }).catch((error) => error);
  const verdicts = () => catalogue.list(everything).levels.map(({ status }) => status?.verdict);
  return {
    catalogue,
    analyser,
    commit,
    ask,
    verdicts,
    liveRuns,
    backgroundRuns,
    onAnalysed,
    onFault,
  };
}

test('an edit is analysed once', async () => {
  const { commit, ask, verdicts, liveRuns, backgroundRuns } = setUp();
  void ask(strip('a'));
  await commit(put(strip('a')));
  await liveRuns[0].finish();
  expect(verdicts()).toEqual(['unique']);
  expect(backgroundRuns).toEqual([]);
});

test('a preview stays in memory until it is committed', async () => {
  const { commit, ask, verdicts, liveRuns, backgroundRuns } = setUp();
  const answer = ask(strip('a'));
  await liveRuns[0].finish();
  expect(await ask(strip('a'))).toBe(await answer);
  await commit(put(strip('a')));
  expect(verdicts()).toEqual(['unique']);
  expect(backgroundRuns).toEqual([]);
});

test('a newer request cancels the older, whose level goes to the background', async () => {
  const { commit, ask, verdicts, backgroundRuns } = setUp();
  const older = ask(strip('a'));
  await commit(put(strip('a')));
  void ask(strip('b', 3));
  expect(await older).toBeInstanceOf(Cancelled);
  await settle();
  await backgroundRuns[0].finish();
  expect(verdicts()).toEqual(['unique']);
});

test('the background drops a level that is edited', async () => {
  const { commit, backgroundRuns, onFault } = setUp();
  await commit(put(strip('a')));
  await commit(put(strip('a', 3)));
  await settle();
  expect(backgroundRuns.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(onFault).not.toHaveBeenCalled();
});

test('the background passes a level that fails, and announces the rest in one batch', async () => {
  const { commit, verdicts, backgroundRuns, onAnalysed, onFault } = setUp();
  await commit(put(strip('a', 2), strip('b', 3), strip('c', 4), strip('copy', 4)));
  await backgroundRuns[0].fail(new Error('crashed'));
  await backgroundRuns[1].finish();
  await backgroundRuns[2].finish();
  await commit(put(strip('b', 3, { title: 'Renamed' })));
  await vi.runAllTimersAsync();
  expect(backgroundRuns).toHaveLength(3);
  expect(onFault).toHaveBeenCalledOnce();
  expect(verdicts()).toEqual(['unknown', 'unique', 'unique', 'unique']);
  expect(onAnalysed.mock.calls).toMatchObject([
    [[{ id: 'a' }, { id: 'b', title: 'Renamed' }, { id: 'c' }, { id: 'copy' }]],
  ]);
});

test('a level whose analysis fails is not ready, and is tried again only at the next start', async () => {
  const path = join(scratchFolder(), 'a.levelproof');
  const { catalogue, commit, verdicts, backgroundRuns } = setUp(openCatalogue(path));
  await commit(put(strip('a')));
  await backgroundRuns[0].fail(new Error('It was stuck.'));
  await commit(put(strip('a', 2, { title: 'Renamed' }), strip('copy')));
  await vi.runAllTimersAsync();
  expect(backgroundRuns).toHaveLength(1);
  const problems = { ...everything, filter: { status: 'problems' } };
  const failed = { status: { verdict: 'unknown', rating: null, failure: 'It was stuck.' } };
  expect(catalogue.list(problems).levels).toMatchObject([failed, failed]);
  expect(verdicts()).toEqual(['unknown', 'unknown']);

  const next = setUp(openCatalogue(path));
  expect(next.catalogue.list(problems).total).toBe(0);
  next.analyser.catchUp();
  await settle();
  await next.backgroundRuns[0].finish();
  expect(next.verdicts()).toEqual(['unique', 'unique']);
});

test('opening a level whose analysis failed gives it a real status', async () => {
  const { commit, ask, verdicts, liveRuns, backgroundRuns } = setUp();
  await commit(put(strip('a')));
  await backgroundRuns[0].fail(new Error('crashed'));
  void ask(strip('a'));
  await liveRuns[0].finish();
  await vi.runAllTimersAsync();
  expect(verdicts()).toEqual(['unique']);
});

test('a status that cannot be written is worked out again after a rest', async () => {
  const { catalogue, commit, verdicts, backgroundRuns } = setUp();
  await commit(put(strip('a')));
  vi.spyOn(catalogue, 'storeStatuses').mockImplementationOnce(() => {
    throw new Error('The disk is full.');
  });
  await backgroundRuns[0].finish();
  await commit(put(strip('a', 2, { title: 'Renamed' })));
  expect(backgroundRuns).toHaveLength(1);
  await vi.runAllTimersAsync();
  await backgroundRuns[1].finish();
  expect(verdicts()).toEqual(['unique']);
});
