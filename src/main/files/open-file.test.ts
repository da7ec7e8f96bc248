import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { copyDatabase } from '../catalogue/backups-copy.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { openDatabase, Sql } from '../catalogue/database.ts';
import { currentVersion, versionOf } from '../catalogue/migrations.ts';
import { put, strip } from '../test-support/levels.ts';
import { setUp } from './test-support/files.ts';

function fill(path: string, megabytes = 0) {
  const catalogue = new Catalogue(path, '1');
  catalogue.apply(put(strip('a')));
  catalogue.close();
  new Sqlite(path).exec(`CREATE TABLE ballast AS SELECT zeroblob(${megabytes * 1e6}) AS b`).close();
}

const spoilEnd = (path: string) => {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0xab, bytes.length - 3 * 4096));
};

function writeOld(path: string) {
  const released = new URL('../../../fixtures/catalogue-4.levelproof', import.meta.url);
  writeFileSync(path, readFileSync(released));
}

test.each([
  ['damaged', spoilEnd],
  ['damaged', (path) => writeFileSync(path, '')],
  ['damaged', (path) => writeFileSync(path, readFileSync(path).fill(1, 0, 100))],
  ['damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  ['readOnly', (path) => chmodSync(path, 0o444)],
])('a file that is %s is refused and left as it was (%#)', async (is, spoil) => {
  const { folder, path, backups, open } = setUp();
  fill(path);
  await backups.take();
  spoil(path);
  const before = readFileSync(path);
  await expect(open()).rejects.toMatchObject({ is });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['a.levelproof']);
});

test('the copy of a read-only file can be edited', async () => {
  const { folder, path, open } = setUp();
  const original = join(folder, 'original.levelproof');
  fill(original);
  chmodSync(original, 0o444);
  await copyDatabase(original, path);
  const { catalogue, close } = await open();
  catalogue.apply(put(strip('b')));
  expect(catalogue.levels(['a', 'b'])).toHaveLength(2);
  close();
  expect(readdirSync(folder)).toEqual(['a.levelproof', 'original.levelproof']);
});

test('a missing file is not created, and an open one is not opened twice', async () => {
  const { folder, path, open } = setUp();
  await expect(open()).rejects.toMatchObject({ is: 'missing' });
  expect(readdirSync(folder)).toEqual([]);
  fill(path);
  for (let round = 0; round < 2; round++) {
    const { close } = await open();
    await expect(open()).rejects.toMatchObject({ is: 'inUse' });
    close();
  }
});

test('a large file opens unread; its backup finds the damage, and nothing more is written', async () => {
  const { path, backups, open } = setUp();
  fill(path, 3);
  await backups.take();
  spoilEnd(path);
  const { catalogue, workingCopy, close } = await open();
  const before = readFileSync(path);
  await expect(backups.take({ from: workingCopy })).rejects.toMatchObject({ is: 'damaged' });
  expect(backups.list()).toHaveLength(1);
  catalogue.health.markDamaged();
  backups.isSuspect = true;
  expect(() => catalogue.apply(put(strip('c')))).toThrow(/is damaged/);
  close();
  await expect(open()).rejects.toMatchObject({ is: 'damaged' });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('damage that a query meets is announced once, and stops writing', () => {
  const { path } = setUp();
  fill(path, 1);
  spoilEnd(path);
  const sql = new Sql(openDatabase(path));
  sql.onDamage = vi.fn();
  expect(() => sql.rows('SELECT b FROM ballast')).toThrow(/is damaged/);
  expect(() => sql.run('DELETE FROM settings')).toThrow(/is damaged/);
  expect(sql.onDamage).toHaveBeenCalledOnce();
  sql.close();
});

test('a full disk is named, and the same write works once there is room', () => {
  const database = openDatabase(setUp().path);
  const sql = new Sql(database);
  const write = () =>
    sql.transaction(() => sql.run("INSERT INTO settings VALUES ('a', ?)", 'x'.repeat(1e6)));
  database.pragma('max_page_count = 1');
  expect(write).toThrow(/The disk that holds .* is full/);
  database.pragma('max_page_count = 100000');
  expect(write()).toBe(1);
  sql.close();
});

test('a migration follows a backup of the old version', async () => {
  const { path, backups, open } = setUp();
  writeOld(path);
  const { close } = await open();
  close();
  const versions = [backups.list()[0].path, path].map((each) => {
    const database = new Sqlite(each);
    const version = versionOf(database);
    database.close();
    return version;
  });
  expect(versions).toEqual([4, currentVersion]);
});

test('without a backup there is no migration', async () => {
  const { path, open } = setUp(() => Promise.reject(new Error('No room')));
  writeOld(path);
  const before = readFileSync(path);
  await expect(open()).rejects.toThrow(/no backup could be taken.*No room/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('rotation keeps the latest, the last of each recent day, and those of special occasions', async () => {
  const { path, backups } = setUp(async (source, target) => copyFileSync(source, target));
  writeFileSync(path, '');
  await backups.take({ occasion: 'before-upgrade', now: new Date(2024, 0, 1).getTime() });
  await backups.take({ occasion: 'own-version', now: new Date(2024, 0, 1, 5).getTime() });
  for (let day = 2; day < 10; day++) {
    for (let hour = 1; hour < 7; hour++) {
      await backups.take({ now: new Date(2024, 0, day, hour).getTime() });
    }
  }
  const times = backups.list().map(({ time }) => new Date(time));
  expect(times.map((time) => `${time.getDate()}/${time.getHours()}`).join(' ')).toBe(
    '9/6 9/5 9/4 9/3 8/6 7/6 6/6 5/6 1/5 1/0',
  );
});
