import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { kinds } from '../../kinds/index.ts';
import { runOf } from '../runs/test-support/handlers.ts';
import { everything, openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { Sql } from './database.ts';
import { emptyBin } from './handlers.ts';
import { analysisKeyOf } from './keys.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const page = { offset: 0, limit: 10 };
const remove = (id) => ({ type: 'deleteLevel', id });
const pack = (...levelIds) => ({ type: 'putPack', pack: { id: 'p', name: 'Pack', levelIds } });
const found = (catalogue, request) =>
  catalogue
    .list({ ...everything, ...request })
    .levels.map(({ id }) => id)
    .join('');
const analyse = (catalogue, level) =>
  catalogue.storeStatuses(new Map([[analysisKeyOf(level), kinds.tents.analyse(level)]]));

test('filters follow analyses, runs and the version of the analysis', () => {
  const path = join(scratchFolder(), 'a.levelproof');
  const catalogue = openCatalogue(path);
  const broken = strip('b', 3, { rowClues: [0] });
  catalogue.apply([...put(strip('a'), broken, strip('c', 4)), pack('c', 'b', 'a')]);
  analyse(catalogue, strip('a'));
  analyse(catalogue, broken);
  const notes = [{ id: 'n', at: 0, text: 'Too foggy' }];
  catalogue.apply([{ type: 'putRun', run: runOf('r', { notes, review: 'approved' }) }]);
  const [{ size, status }] = catalogue.summaries(['a']);
  const [technique] = status.techniques;
  for (const [filter, ids] of [
    [{ kind: 'tents', size: undefined }, 'abc'],
    [{ kind: '" OR *' }, ''],
    [{ size }, 'a'],
    [{ tier: status.rating.tier, technique }, 'a'],
    [{ verdict: 'none' }, 'b'],
    [{ status: 'ready' }, 'a'],
    [{ status: 'problems' }, 'b'],
    [{ status: 'approved' }, 'a'],
    [{ status: 'untested' }, 'bc'],
  ]) {
    expect(found(catalogue, { filter })).toBe(ids);
    expect(found(catalogue, { filter, packId: 'p' })).toBe([...ids].reverse().join(''));
  }
  expect(catalogue.facets().techniques).toContainEqual({ kind: 'tents', name: technique });
  expect(found(catalogue, { query: 'FOG', filter: { status: 'ready' } })).toBe('a');
  catalogue.runs.delete('r');
  expect(found(catalogue, { query: 'fog' })).toBe('');
  catalogue.apply([remove('b'), remove('c')]);
  expect(catalogue.facets().sizes).toEqual([{ kind: 'tents', size }]);
  catalogue.close();
  const upgraded = openCatalogue(path, '2');
  expect(found(upgraded, { filter: { status: 'ready' } })).toBe('');
  analyse(upgraded, strip('a'));
  expect(found(upgraded, { filter: { status: 'ready' } })).toBe('a');
});

test('a search finds exactly the titles that contain each word', () => {
  const catalogue = openCatalogue();
  const titles = ['ab bc', 'abc', 'a-b', 'aab*', 'end', '😀b', 'kindx'];
  catalogue.apply(put(...titles.map((title, index) => strip(`${index}`, 2, { title }))));
  for (const query of ['abc', 'b', 'a-', '-', 'b*', 'aa', 'aaa', 'end', '😀', 'c a', 'kind']) {
    const has = (title) => query.split(' ').every((word) => title.includes(word));
    const ids = titles.flatMap((title, index) => (has(title) ? index : [])).join('');
    expect(found(catalogue, { query }), query).toBe(ids);
  }
});

test('counting stops at a cap', () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(...Array.from({ length: 1001 }, (_, id) => strip(`${id}`))));
  const list = (limit) => catalogue.list({ ...everything, filter: { kind: 'tents' }, limit });
  expect(list(5)).toMatchObject({ total: 1000, hasMore: true, levels: { length: 5 } });
  expect(list(1001).hasMore).toBeUndefined();
});

test('every revision is kept, but the keystrokes of a rename are one', () => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  const catalogue = openCatalogue();
  const named = (title) => strip('a', 3, { title });
  catalogue.apply(put(strip('a'), strip('a', 3), named('L'), named('La'), named('Lake')));
  vi.setSystemTime(60_000);
  catalogue.apply(put(named('Pond')));
  const { total, levels } = catalogue.history('a', page);
  expect(total).toBe(4);
  expect(levels.map(({ level, revision, at }) => [level, revision, Date.parse(at)])).toEqual([
    [named('Pond'), 6, 60_000],
    [named('Lake'), 5, 0],
    [strip('a', 3), 2, 0],
    [strip('a'), 1, 0],
  ]);
  expect(catalogue.history('a', { offset: 2, limit: 1 }).levels).toEqual([levels[2]]);
});

test('emptying the bin erases history and runs, and an undo is still saved', async () => {
  const catalogue = openCatalogue();
  catalogue.apply([...put(strip('a', 3), strip('a'), strip('b')), pack('a', 'b')]);
  catalogue.apply([{ type: 'putRun', run: runOf('r') }, remove('a')]);
  expect(catalogue.bin.list(page)).toMatchObject({ total: 1, levels: [{ level: strip('a') }] });
  await emptyBin(catalogue, {});
  expect(catalogue.bin.list(page)).toEqual({ total: 0, levels: [] });
  expect(catalogue.runs.whole(null)).toEqual([]);
  catalogue.apply([pack('b', 'a'), remove('a')]);
  expect(catalogue.pack('p').levelIds).toEqual(['b']);
  catalogue.apply(put(strip('a')));
  expect(catalogue.history('a', page).total).toBe(1);
});

test('no query of opening, editing, analysing or finding reads a whole table', async () => {
  const path = join(scratchFolder(), 'a.levelproof');
  openCatalogue(path).close();
  const spies = ['run', 'rows', 'column'].map((name) => vi.spyOn(Sql.prototype, name));
  const catalogue = openCatalogue(path, 'next');
  catalogue.apply([...put(strip('a', 3), strip('a'), strip('b', 4)), pack('a'), remove('b')]);
  catalogue.nextUnanalysed([]);
  catalogue.storeStatuses([[analysisKeyOf(strip('a')), kinds.tents.analyse(strip('a'))]]);
  for (const packId of [null, 'p']) {
    for (const query of ['', 'a']) found(catalogue, { packId, query });
  }
  catalogue.apply(['binLevels', 'restoreLevels'].map((type) => ({ type, ids: ['a'] })));
  catalogue.facets();
  catalogue.history('a', page);
  catalogue.levelsWithPuzzle('key');
  catalogue.bin.list(page);
  catalogue.bin.packsWith('b');
  await emptyBin(catalogue, {});

  const database = new Sqlite(path, { readonly: true });
  const scans = spies
    .flatMap((spy) => spy.mock.calls)
    .flatMap(([text, ...values]) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all(...values))
    .map(({ detail }) => detail.replace(' COVERING', ''))
    .filter((step) =>
      /^SCAN (?!totals|CONSTANT|\(subquery|json_each|wanted|level_terms .*:[=M])/.test(step),
    );
  database.close();
  // The first page of all levels, which stops at its limit, and the kinds that may be a studio's.
  expect([...new Set(scans)]).toEqual([
    'SCAN levels USING INDEX levels_listed',
    'SCAN levels USING INDEX levels_of_later_kinds',
  ]);
});
