import {
  copyFileSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { Catalogue } from '../catalogue/catalogue.ts';
import { Sql } from '../catalogue/database.ts';
import { put, scratchFolder, strip } from '../test-support/levels.ts';
import { addTo, idsAt, idsIn, setUp } from './test-support/files.ts';

const released = new URL('../../../fixtures/catalogue-4.levelproof', import.meta.url);

/** Leaves what a kill does when a commit has written the first `pages` pages of the file. */
function interrupt(path: string, pages: number, commit: () => void) {
  const before = readFileSync(path);
  const { exec } = Sqlite.prototype;
  // A second name keeps the journal when SQLite deletes it.
  const spy = vi.spyOn(Sqlite.prototype, 'exec').mockImplementation(function (this, text) {
    if (text === 'COMMIT' && this.name === path) linkSync(`${path}-journal`, `${path}-kept`);
    return exec.call(this, text);
  });
  commit();
  spy.mockRestore();
  renameSync(`${path}-kept`, `${path}-journal`);
  const cut = pages * 4096;
  writeFileSync(path, Buffer.concat([readFileSync(path).subarray(0, cut), before.subarray(cut)]));
}

async function killedInCommit(pages: number) {
  const scene = setUp();
  addTo(scene.path, 'a');
  const { catalogue, close } = await scene.open();
  catalogue.apply(put(strip('saved')));
  copyFileSync(scene.path, scene.other);
  interrupt(scene.path, pages, () => catalogue.apply(put(strip('unsaved'))));
  close();
  return scene;
}

test.each([0, 1, 6, 1000])('a commit that was killed after %i pages is undone', async (pages) => {
  const { path, other, open } = await killedInCommit(pages);
  expect(idsIn((await open()).catalogue)).toEqual(['a', 'saved']);
  expect(readFileSync(path).equals(readFileSync(other))).toBe(true);
});

test("another program's killed commit is undone too", async () => {
  const { path, open } = setUp();
  addTo(path, 'a');
  interrupt(path, 1000, () =>
    new Sqlite(path).exec("BEGIN; UPDATE levels SET id = 'b'").exec('COMMIT').close(),
  );
  expect(idsIn((await open()).catalogue)).toEqual(['a']);
});

test('a killed commit is not undone in a file that made another from the same state', async () => {
  const { folder, path, other, open } = await killedInCommit(6);
  const colleague = setUp();
  renameSync(other, colleague.path);
  (await colleague.open()).catalogue.apply(put(strip('theirs')));
  copyFileSync(colleague.path, path);
  expect(idsIn((await open()).catalogue)).toEqual(['a', 'saved', 'theirs']);
  expect(readFileSync(path).equals(readFileSync(colleague.path))).toBe(true);
  expect(readdirSync(folder)).toEqual(['a.levelproof']);
});

test('nor in a catalogue of the first release', async () => {
  const { path, other, open } = await killedInCommit(6);
  for (const each of [path, other]) copyFileSync(released, each);
  expect(idsIn((await open()).catalogue)).toEqual(idsAt(other));
});

/** Edits as the first release did. With `crashes`, leaves its log and its lock file. */
function editWithLog(path: string, ids: string[], crashes: boolean) {
  const live = join(scratchFolder(), 'live.levelproof');
  copyFileSync(path, live);
  const database = new Sqlite(live);
  database.pragma('journal_mode = WAL');
  const catalogue = new Catalogue(live, '1', new Sql(database));
  for (const id of ids) catalogue.apply(put(strip(id)));
  if (!crashes) catalogue.close();
  for (const ending of crashes ? ['', '-wal', '-shm'] : ['']) {
    copyFileSync(live + ending, path + ending);
  }
  if (crashes) writeFileSync(`${path}-lock`, '');
  catalogue.close();
}

function crashedWithLog() {
  const scene = setUp();
  addTo(scene.path, 'a');
  copyFileSync(scene.path, scene.other);
  editWithLog(scene.path, ['logged'], true);
  const setAside = () =>
    readdirSync(scene.backupFolder, { recursive: true })
      .filter((name) => String(name).includes('set-aside'))
      .map((name) => join(scene.backupFolder, String(name)))
      .sort();
  return { ...scene, setAside };
}

test('the edits in the log of a crashed release open whole, and the side files go', async () => {
  const { folder, path, open } = crashedWithLog();
  const { catalogue, setAside } = await open();
  expect([idsIn(catalogue), setAside]).toEqual([['a', 'logged'], undefined]);
  expect(readdirSync(folder)).toEqual(['a.levelproof', 'b.levelproof']);
  expect(idsAt(path)).toEqual(['a', 'logged']);
});

const many = Array.from({ length: 60 }, (_, id) => `theirs ${id}`);

test.each([
  ['of today', (other) => addTo(other, 'theirs')],
  ['of the release', (other) => editWithLog(other, many, false)],
])('that log is kept, but not applied to an incoming catalogue %s', async (_name, edit) => {
  const { path, other, open, setAside } = crashedWithLog();
  const log = readFileSync(`${path}-wal`);
  edit(other);
  copyFileSync(other, path);
  const opened = await open();
  expect(idsIn(opened.catalogue)).toEqual(idsAt(other));
  expect(opened.setAside).toContain('were not applied');
  expect(readFileSync(setAside().at(-1)).equals(log)).toBe(true);
});

test.each([
  [60, ['a', 'theirs'], ['a', 'logged']],
  [1, ['a', 'logged'], ['a', 'theirs']],
])(
  'if the log fits a file that came %i s later, both versions survive',
  async (lead, shown, kept) => {
    const { path, other, open, setAside } = crashedWithLog();
    editWithLog(other, ['theirs'], false);
    copyFileSync(other, path);
    utimesSync(`${path}-wal`, 1000, 1000);
    utimesSync(path, 1000 + lead, 1000 + lead);
    expect(idsIn((await open()).catalogue)).toEqual(shown);
    expect(idsAt(setAside().find((name) => name.endsWith('.levelproof')))).toEqual(kept);
  },
);

test('a log that a sync folder puts beside the open catalogue is not applied', async () => {
  const { path, open } = setUp();
  addTo(path, 'a');
  const { catalogue } = await open();
  copyFileSync(`${crashedWithLog().path}-wal`, `${path}-wal`);
  catalogue.apply(put(strip('mine')));
  expect(idsAt(path)).toEqual(['a', 'mine']);
});
