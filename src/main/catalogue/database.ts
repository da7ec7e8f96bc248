import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { applicationId } from './baseline.ts';
import { codeOf, faultOf, FileFault, kindOfCode } from './database-faults.ts';
import { currentVersion, migrate, oldestVersion, versionOf } from './migrations.ts';
import { SlicedTransaction } from './sliced-transaction.ts';

/** Waiting for another program's lock stops main, so it is brief; the window tries again. */
const lockWait = 200;

/** Opens or creates a catalogue's file. Any other file is refused before anything is written. */
export function openDatabase(path: string): Database {
  return connect(path, (database) => {
    database.pragma('journal_mode = WAL');
    // Under WAL the default, NORMAL, can lose commits when the power fails.
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    database.pragma('foreign_keys = ON');
    migrate(database, new Sql(database));
    return database;
  });
}

/** Refuses what `openDatabase` would, and with `readsAll` any damage. Migrates nothing. */
export function inspectDatabase(path: string, readsAll: boolean): { needsMigration: boolean } {
  return connect(path, (database) => {
    database.prepare('SELECT 1 FROM sqlite_schema').get();
    if (readsAll && !isWhole(database)) throw new FileFault('damaged', path);
    const version = versionOf(database);
    closeUntouched(database);
    return { needsMigration: version > 0 && version < currentVersion };
  });
}

/** Whether the file, if there is one, and its folder, where the log goes, both take writes. */
export function isWritable(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats) accessSync(path, constants.W_OK);
    return !stats || (stats.mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

export function isWhole(database: Database): boolean {
  return database.pragma('integrity_check(1)', { simple: true }) === 'ok';
}

function connect<Result>(path: string, use: (database: Database) => Result): Result {
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { timeout: lockWait });
    refuseStranger(database, path);
    return use(database);
  } catch (error) {
    if (database) closeUntouched(database);
    throw faultOf(error, path, 'opened');
  }
}

/** The last connection to close folds the log into the file, unless it is a read-only one. */
function closeUntouched(database: Database): void {
  let reader: Database | undefined;
  try {
    if (statSync(`${database.name}-wal`, { throwIfNoEntry: false })?.size) {
      reader = new Sqlite(database.name, { readonly: true, timeout: lockWait });
      versionOf(reader);
    }
  } catch {
    // The reader has joined the log even if what it then read was damaged.
  }
  database.close();
  reader?.close();
}

function refuseStranger(database: Database, path: string): void {
  const owner = database.pragma('application_id', { simple: true });
  const version = versionOf(database);
  if (owner === 0 && version === 0 && isBlank(database, path)) return;
  if (owner !== applicationId) throw new FileFault('stranger', path);
  if (version > currentVersion) {
    const versions = `catalogue version ${version}; this one reads up to ${currentVersion}`;
    throw new FileFault('newer', path, versions);
  }
  if (version < oldestVersion) {
    const cause = `its catalogue version, ${version}, is from before the first release`;
    throw new FileFault('other', path, `opened: ${cause}. The file was not changed`);
  }
}

/** Whether the file is new, or its creation was interrupted. */
function isBlank(database: Database, path: string): boolean {
  // SQLite takes a file of one byte for an empty database.
  if (!database.memory && statSync(path).size === 1) return false;
  return database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
}

/** Runs SQL, compiling each text once. Values are always bound, never part of the text. */
export class Sql {
  readonly #database: Database;
  readonly #compiled = new Map<string, Statement>();
  #isDamaged = false;
  #sliced: Pick<SlicedTransaction<unknown>, 'isPaused' | 'outcome' | 'finish'> | undefined;
  /** Called once, when damage is first found. */
  onDamage?: () => void;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the number of rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.#write(() => this.#statement(text).run(...values).changes);
  }

  rows<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#attempt('read', () => this.#statement(text).all(...values) as Row[]);
  }

  /** The first column of every row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.#attempt(
      'read',
      () =>
        this.#statement(text)
          .pluck()
          .all(...values) as Value[],
    );
  }

  value<Value>(text: string, ...values: unknown[]): Value | undefined {
    return this.column<Value>(text, ...values)[0];
  }

  /** The value of a query for one JSON text, parsed. */
  json<Value>(text: string, ...values: unknown[]): Value | undefined {
    const json = this.value<string>(text, ...values);
    return json === undefined ? undefined : (JSON.parse(json) as Value);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#write(() => this.#database.transaction(work).immediate());
  }

  /** A transaction of many steps, between which the event loop turns. */
  inSlices<Result>(steps: Iterator<void, Result>): Promise<Result> {
    this.#sliced?.finish();
    const sliced = new SlicedTransaction(this.#database, steps, (work) => this.#guard(work));
    this.#sliced = sliced;
    sliced.start();
    return sliced.outcome;
  }

  /** The outcome of the transaction that is between two slices, if one is. */
  underWay(): Promise<unknown> | undefined {
    return this.#sliced?.isPaused ? this.#sliced.outcome : undefined;
  }

  /** From now on nothing is written, not even on closing. */
  markDamaged(): void {
    if (this.#isDamaged) return;
    this.#isDamaged = true;
    this.onDamage?.();
  }

  close(): void {
    this.#sliced?.finish();
    if (this.#isDamaged) closeUntouched(this.#database);
    else this.#database.close();
  }

  /** A write must not join an open transaction, which may yet be rolled back, nor overtake it. */
  #write<Result>(work: () => Result): Result {
    this.#sliced?.finish();
    return this.#guard(work);
  }

  #guard<Result>(work: () => Result): Result {
    if (this.#isDamaged) throw new FileFault('damaged', this.#database.name);
    return this.#attempt('written', work);
  }

  #attempt<Result>(verb: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const code = codeOf(error);
      const is = kindOfCode(code);
      if (is === 'damaged' || is === 'stranger') {
        this.markDamaged();
        throw new FileFault('damaged', this.#database.name);
      }
      const isOfTheFile = is !== undefined || code.startsWith('SQLITE_IOERR');
      throw isOfTheFile ? faultOf(error, this.#database.name, verb) : error;
    }
  }

  #statement(text: string): Statement {
    const statement = this.#compiled.get(text) ?? this.#database.prepare(text);
    this.#compiled.set(text, statement);
    return statement;
  }
}
