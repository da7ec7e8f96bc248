import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/levels.ts';
import { applicationId } from './baseline.ts';
import { openDatabase, Sql } from './database.ts';
import { currentVersion, migrate, versionOf } from './migrations.ts';

test('a new catalogue is marked, current and durable', () => {
  const database = openDatabase(join(scratchFolder(), 'new.levelproof'));
  const names = ['application_id', 'user_version', 'journal_mode', 'synchronous'];
  const values = names.map((name) => database.pragma(name, { simple: true }));
  database.close();
  const extra = 3;
  expect(values).toEqual([applicationId, currentVersion, 'delete', extra]);
});

const notOurs = /is not a Levelproof catalogue/;

test.each([
  ['a text', (path) => writeFileSync(path, 'My notes\n'.repeat(100)), notOurs],
  ['a single byte', (path) => writeFileSync(path, 'x'), notOurs],
  ['another database', (path) => new Sqlite(path).exec('CREATE TABLE t (a)').close(), notOurs],
  [
    'a newer catalogue',
    (path) => openDatabase(path).exec('PRAGMA user_version = 999').close(),
    /newer Levelproof/,
  ],
  [
    'a catalogue from before the first release',
    (path) => openDatabase(path).exec('PRAGMA user_version = 3').close(),
    /version, 3, is from before the first release/,
  ],
])('%s is refused and left as it was', (_name, write, cause) => {
  const folder = scratchFolder();
  const path = join(folder, 'file.levelproof');
  write(path);
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['file.levelproof']);
});

test('a path that cannot be opened is named', () => {
  const path = join(scratchFolder(), 'missing', 'a.levelproof');
  expect(() => openDatabase(path)).toThrow(`${path} cannot be opened`);
});

test('migrations run once each, keep data, and leave no trace when they fail', () => {
  const database = new Sqlite(':memory:');
  const sql = new Sql(database);
  const steps = [
    { version: 1, script: 'CREATE TABLE t (a); INSERT INTO t VALUES (1)' },
    { version: 2, script: 'UPDATE t SET a = a + 1' },
  ];
  const failing = { version: 3, script: 'DELETE FROM t', finish: () => sql.run('NONSENSE') };
  migrate(database, sql, steps.slice(0, 1));
  expect(() => migrate(database, sql, [...steps, failing])).toThrow(/NONSENSE/);
  migrate(database, sql, steps);
  expect(versionOf(database)).toBe(2);
  expect(database.prepare('SELECT a FROM t').all()).toEqual([{ a: 2 }]);
});
