import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { copyDatabase } from '../catalogue/backups-copy.ts';
import { openCatalogue, put, strip } from '../test-support/levels.ts';
import { watchFile } from './saved-file.ts';
import { addTo, idsAt, idsIn, setUp } from './test-support/files.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** An open catalogue with the saved levels "a" and "mine", beside a colleague's version of it. */
async function edited() {
  const scene = setUp();
  addTo(scene.path, 'a');
  copyFileSync(scene.path, scene.other);
  addTo(scene.other, 'ours');
  const opened = await scene.open();
  opened.catalogue.apply(put(strip('mine')));
  return { ...scene, ...opened };
}

/** What the app writes while the designer only looks. */
function browse(catalogue) {
  catalogue.setPreferences({ theme: 'dark', levelId: 'a' });
  const { key, level } = catalogue.nextUnanalysed([]);
  catalogue.storeStatuses([[key, registry.kindNamed(level.kind).analyse(level)]]);
}

function rowsIn(path: string) {
  const database = new Sqlite(path, { readonly: true });
  const tables = database
    .prepare(
      `SELECT name FROM pragma_table_list WHERE type = 'table' AND schema = 'main' ORDER BY 1`,
    )
    .pluck()
    .all();
  const rows = tables.map((name) => database.prepare(`SELECT * FROM ${name}`).all());
  database.close();
  return rows;
}

test('after each commit the file alone holds what the working copy does', async () => {
  const { folder, path, catalogue, workingCopy, workingFolder, close } = await edited();
  browse(catalogue);
  const bad = [...put(strip('refused')), { type: 'deleteLevel', id: 'unknown' }];
  expect(() => catalogue.apply(bad)).toThrow('unknown');
  catalogue.apply([
    ...put(strip('mine', 3, { title: 'Again', tags: ['x'] })),
    { type: 'putPack', pack: { id: 'p', name: 'P', levelIds: ['mine'] } },
    { type: 'deleteLevel', id: 'a' },
  ]);
  expect(readdirSync(folder)).toEqual(['a.levelproof', 'b.levelproof']);
  expect(rowsIn(path)).toEqual(rowsIn(workingCopy));
  expect(idsAt(path)).toEqual(['mine']);
  close();
  expect(readdirSync(workingFolder)).toEqual([]);
});

test('looking changes no byte, even with a new engine; the next edit saves what was worked out', async () => {
  const { path, open } = setUp();
  addTo(path, 'a');
  const before = readFileSync(path);
  const first = await open('2');
  browse(first.catalogue);
  expect(first.catalogue.summaries(['a'])[0].status).toBeTruthy();
  first.close();
  expect(readFileSync(path).equals(before)).toBe(true);

  const { catalogue } = await open('2');
  browse(catalogue);
  catalogue.apply(put(strip('b', 3)));
  browse(catalogue);
  expect(openCatalogue(path, '2').nextUnanalysed([])).toBeUndefined();
});

test('a renamed file holds the saved edits and gets no more, until it is back', async () => {
  const { folder, path, catalogue, file } = await edited();
  const moved = join(folder, 'moved.levelproof');
  renameSync(path, moved);
  const before = readFileSync(moved);
  browse(catalogue);
  expect(() => catalogue.apply(put(strip('late')))).toThrow(/moved, renamed or deleted/);
  expect(existsSync(path)).toBe(false);
  expect(readFileSync(moved).equals(before)).toBe(true);
  expect(idsAt(moved)).toEqual(['a', 'mine']);

  renameSync(moved, path);
  expect(file.change()).toBeNull();
  catalogue.apply(put(strip('late')));
  expect(idsAt(path)).toEqual(['a', 'mine', 'late']);
});

test.each([
  ['deleted', 'moved', (path) => rmSync(path)],
  ['replaced by a rename', 'replaced', (path, other) => renameSync(other, path)],
  ['copied over', 'replaced', (path, other) => copyFileSync(other, path)],
  ['emptied', 'replaced', (path) => writeFileSync(path, '')],
  ['edited by another program', 'replaced', (path) => addTo(path, 'theirs')],
  ['scribbled on', 'replaced', (path) => writeFileSync(path, readFileSync(path).fill(7, 4096))],
])('a file that is %s is left alone, and a copy of ours is whole', async (_name, is, act) => {
  const { folder, path, other, catalogue, file, workingCopy, close } = await edited();
  act(path, other);
  const look = () => existsSync(path) && readFileSync(path).toString('base64');
  const incoming = look();
  expect(file.change()).toBe(is);
  browse(catalogue);
  expect(() => catalogue.apply(put(strip('late')))).toThrow(expect.objectContaining({ is }));
  expect(idsIn(catalogue)).toEqual(['a', 'mine']);
  const copy = join(folder, 'copy.levelproof');
  await copyDatabase(workingCopy, copy);
  close();
  expect(idsAt(copy)).toEqual(['a', 'mine']);
  expect(look() === incoming).toBe(true);
});

test('before any edit, a replacement with the same header and size is noticed', async () => {
  const { path, other, open } = setUp();
  addTo(path, 'a');
  copyFileSync(path, other);
  addTo(path, 'mine');
  addTo(other, 'ours');
  const start = (each) => readFileSync(each).subarray(0, 100);
  expect(start(other)).toEqual(start(path));
  const { file } = await open();
  renameSync(other, path);
  expect(file.change()).toBe('replaced');
});

test('a file that is touched, or put back with the same content, is still ours', async () => {
  const { path, other, catalogue, file } = await edited();
  utimesSync(path, 1, 1);
  expect(file.change()).toBeNull();
  const stashed = readFileSync(path);
  renameSync(other, path);
  expect(file.change()).toBe('replaced');
  writeFileSync(path, stashed);
  catalogue.apply(put(strip('late')));
  expect(idsAt(path)).toEqual(['a', 'mine', 'late']);
});

test('a file that is copied over in the middle of a commit is unharmed', async () => {
  const { folder, path, other, catalogue } = await edited();
  const { prepare } = Sqlite.prototype;
  vi.spyOn(Sqlite.prototype, 'prepare').mockImplementation(function (text) {
    if (existsSync(`${path}-journal`)) copyFileSync(other, path);
    return prepare.call(this, text);
  });
  expect(() => catalogue.apply(put(strip('late')))).toThrow('Another program changed');
  vi.restoreAllMocks();
  expect(readFileSync(path).equals(readFileSync(other))).toBe(true);
  expect(readdirSync(folder)).toEqual(['a.levelproof', 'b.levelproof']);
  expect(idsIn(catalogue)).toEqual(['a', 'mine']);
});

test('a backup that is being read holds up no commit', async () => {
  const { path, catalogue, workingCopy } = await edited();
  const reader = new Sqlite(workingCopy, { readonly: true });
  reader.exec('BEGIN; SELECT * FROM levels');
  catalogue.apply(put(strip('late')));
  reader.close();
  expect(idsAt(path)).toContain('late');
});

test('the watcher tells of each change once, with no edit', async () => {
  const { path, other, file } = await edited();
  vi.useFakeTimers();
  const heard = [];
  const stop = watchFile(file, (change) => heard.push(change));
  for (const [from, to] of [
    [path, `${path}.away`],
    [other, path],
    [`${path}.away`, path],
  ]) {
    renameSync(from, to);
    vi.advanceTimersByTime(2000);
  }
  stop();
  expect(heard).toEqual(['moved', 'replaced', null]);
});
