import { expect, test } from 'vitest';
import { fingerprintOf } from '../../host/fingerprint.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { registry } from '../../kinds/index.ts';
import { analysisKeyOf } from '../catalogue/keys.ts';
import { openCatalogue, put, strip } from '../test-support/levels.ts';
import { campaignHandlers } from './handlers.ts';

const pool = sharedPool(1);

function open(levels, options = {}) {
  const catalogue = openCatalogue();
  const arrange = (levelIds, pinned?) =>
    catalogue.apply([{ type: 'putPack', pack: { id: 'p', name: 'P', levelIds, pinned } }]);
  catalogue.apply(put(...levels));
  arrange(levels.map(({ id }) => id));
  const proposed = [];
  const onCandidate = (_, { level }) => proposed.push({ ...level, id: `new-${proposed.length}` });
  const track = (_, work) => work(options);
  const handlers = campaignHandlers({ catalogue, pool, track, onCandidate });
  const ask = (name, input = {}) => handlers[`pack.${name}`]({ ticket: 0, packId: 'p', ...input });
  const filled = () => ask('fill', fill).then(() => proposed);
  return { catalogue, arrange, ask, filled, proposed };
}
const analyse = (level) => registry.kindNamed(level.kind).analyse(level);
const fill = { count: 9, kinds: ['tents', 'fit', 'stack'], seed: 's' };

test('pins are stored, and ordering rates the levels that are still waiting', async () => {
  const { catalogue, arrange, ask } = open([
    strip('a', 2, { rowClues: [0] }),
    strip('b', 3),
    strip('c', 4),
  ]);
  arrange(['a', 'b', 'c'], ['b']);
  expect(catalogue.pack('p').pinned).toEqual(['b']);
  expect((await ask('order')).map(({ id, tone }) => `${id} ${tone}`)).toEqual([
    'c Calibration',
    'b Pinned',
    'a Unrated',
  ]);
}, 30_000);

test('a review finds duplicates until one is edited', async () => {
  const { catalogue, ask } = open([
    strip('a'),
    strip('b', 3),
    strip('c', 2, { grid: ['XR'], colClues: [1, 0] }),
  ]);
  expect((await ask('review')).warnings).toMatchObject([{ code: 'duplicate', ids: ['a', 'c'] }]);
  catalogue.apply(put(strip('c', 4)));
  expect((await ask('review')).warnings).toEqual([]);
});

test('a reorder since the last release is told, and an addition at the end is not', async () => {
  const { catalogue, arrange, ask } = open([strip('a'), strip('b', 3), strip('c', 4)]);
  catalogue.recordExport('p', ['a', 'b']);
  expect((await ask('review')).warnings).toEqual([]);
  arrange(['a', 'c', 'b']);
  expect((await ask('review')).warnings).toMatchObject([{ code: 'renumbered', ids: ['c', 'b'] }]);
});

test('a review finds a spike, and where each technique is first needed', async () => {
  const levels = [
    strip('a'),
    strip('b', 3),
    { ...registry.kindNamed('fit').generate({ seed: 's', tier: 'tricky' }), id: 'c' },
  ];
  const { catalogue, ask } = open(levels);
  for (const level of levels) catalogue.storeStatuses([[analysisKeyOf(level), analyse(level)]]);
  const { warnings, techniques } = await ask('review');
  expect(warnings).toMatchObject([{ code: 'spike', ids: ['b', 'c'] }]);
  expect(techniques[0]).toEqual({ kind: 'tents', name: analyse(levels[0]).walk[0].name, id: 'a' });
  expect(techniques).toContainEqual({ kind: 'fit', name: 'Choosing A Piece', id: 'c' });
});

test('filling gives every kind, rising at first, and repeats no level of the pack', async () => {
  const levels = await open([]).filled();
  expect(new Set(levels.map(({ kind }) => kind)).size).toBe(3);
  const ratings = levels.map((level) => analyse(level).rating.overall);
  expect(ratings[0]).toBeLessThan(ratings[5]);
  const more = await open(levels).filled();
  expect(new Set([...levels, ...more].map(fingerprintOf)).size).toBe(18);
}, 60_000);

test('a fill that is stopped proposes what was made, and adds nothing', async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 2 && stop.abort();
  const { filled, proposed, catalogue } = open([], { signal: stop.signal, onProgress });
  await expect(filled()).rejects.toThrow('cancelled');
  expect([proposed.length, catalogue.titles().size]).toEqual([2, 0]);
}, 30_000);
