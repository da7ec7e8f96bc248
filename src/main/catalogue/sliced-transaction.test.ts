import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { behindCommits } from '../files/behind-commits.ts';
import { everything, openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';

// Each look at the clock takes a millisecond.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
});
afterEach(() => vi.restoreAllMocks());

const many = put(...Array.from({ length: 100 }, (_, id) => strip(`${id}`)));
const bad = { type: 'deleteLevel', id: 'unknown' };
const idsIn = (catalogue) => catalogue.list(everything).levels.map(({ id }) => id);

test('the event loop turns during a long commit, of which the file shows all or nothing', async () => {
  const path = join(scratchFolder(), 'a.levelproof');
  const [catalogue, onlooker] = [openCatalogue(path), openCatalogue(path)];
  const commit = catalogue.applyInSlices(many);
  const seen = [];
  for (; catalogue.isCommitting; await nextTurn()) seen.push(idsIn(onlooker).length);
  expect(seen.length).toBeGreaterThan(10);
  expect(new Set(seen)).toEqual(new Set([0]));
  expect(await commit).toHaveLength(100);
  expect(idsIn(onlooker)).toHaveLength(100);
});

test('a write during a long commit comes after it, and outlives its failure', async () => {
  const catalogue = openCatalogue();
  const failing = catalogue.applyInSlices([...many, bad]);
  catalogue.apply(put(strip('kept')));
  await expect(failing).rejects.toThrow('"unknown"');
  expect(idsIn(catalogue)).toEqual(['kept']);
  void catalogue.applyInSlices(many);
  await catalogue.applyInSlices(put(strip('last')));
  expect(idsIn(catalogue).slice(-2)).toEqual(['99', 'last']);
});

test('closing completes a long commit', () => {
  const path = join(scratchFolder(), 'a.levelproof');
  const catalogue = openCatalogue(path);
  void catalogue.applyInSlices(many);
  catalogue.close();
  expect(idsIn(openCatalogue(path))).toHaveLength(100);
});

test('calls wait for a long commit in their order, but a verdict does not', async () => {
  const catalogue = openCatalogue();
  const calls = behindCommits(
    {
      'catalogue.apply': (changes) => catalogue.applyInSlices(changes).catch(() => null),
      'levels.list': () => idsIn(catalogue).length,
      'level.analyse': () => catalogue.isCommitting,
    },
    () => catalogue,
  );
  const answers = await Promise.all([
    calls['catalogue.apply']([...many, bad]),
    calls['level.analyse'](),
    calls['levels.list'](),
    calls['catalogue.apply'](many),
    calls['levels.list'](),
  ]);
  expect(answers).toMatchObject([null, true, 0, { length: 100 }, 100]);
});
