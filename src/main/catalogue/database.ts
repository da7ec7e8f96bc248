import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { applicationId } from './baseline.ts';
import { codeOf, faultOf, FileFault, kindOfCode } from './database-faults.ts';
import { currentVersion, migrate, oldestVersion, versionOf } from './migrations.ts';
import { restamp } from './stamp.ts';

/** Waiting for another program's lock holds up every call of the catalogue, so it is brief; the window tries again. */
const lockWait = 200;

/** Opens or creates a catalogue's file. Any other file is refused before anything is written. */
export function openDatabase(path: string): Database {
  return connect(path, (database) => {
    configure(database);
    if (database.pragma('journal_mode', { simple: true }) === 'wal') {
      database.pragma('journal_mode = DELETE');
      restamp(database);
    }
    const version = versionOf(database);
    migrate(database, new Sql(database));
    if (versionOf(database) !== version) restamp(database);
    return database;
  });
}

/** For a file that `openDatabase` has accepted. */
export function openForCommit(path: string): Database {
  const database = new Sqlite(path, { timeout: lockWait, fileMustExist: true });
  try {
    configure(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** A private copy need not survive a crash, and its log lets a backup read it during a commit. */
export function openWorkingCopy(path: string): Database {
  return connect(path, (database) => {
    database.pragma('foreign_keys = ON');
    database.pragma('synchronous = OFF');
    database.pragma('journal_mode = WAL');
    return database;
  });
}

function configure(database: Database): void {
  database.pragma('foreign_keys = ON');
  // Deleting the journal is what commits, and only EXTRA waits for that to reach the disk.
  database.pragma('synchronous = EXTRA');
  database.pragma('fullfsync = ON');
  // However long a transaction is, the file stays as it was until the commit.
  database.pragma('cache_spill = OFF');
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

/** Whether the file, if there is one, and its folder, where the journal goes, both take writes. */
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

/** The file of which a database is the working copy. It gets the same writes, in the same order. */
export interface Original {
  readonly path: string;
  /** How many writes it has been told of, and how many of them it holds. */
  readonly noted: number;
  readonly saved: number;
  readonly isFarBehind: boolean;
  note(text: string, values: unknown[]): void;
  takeBackTo(noted: number): void;
  /** Commits all that has been noted. */
  save(): void;
}

/**
 * Runs SQL, compiling each text once. Values are always bound, never part of the text.
 * A write may be run again on the original, so its SQL must not read the clock or draw a number.
 */
export class Sql {
  readonly #database: Database;
  readonly #original: Original | undefined;
  readonly #path: string;
  readonly #compiled = new Map<string, Statement>();
  #isDamaged = false;
  /** Called once, when damage is first found. */
  onDamage?: () => void;

  constructor(database: Database, original?: Original) {
    this.#database = database;
    this.#original = original;
    this.#path = original?.path ?? database.name;
  }

  /** Gives the number of rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.#execute(text, values, (statement) => statement.run(...values).changes);
  }

  rows<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#execute(text, values, (statement) => statement.all(...values) as Row[]);
  }

  /** The first column of every row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.#execute(text, values, (statement) => statement.pluck().all(...values) as Value[]);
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
    return this.#transact(work, true);
  }

  /**
   * A transaction for what is no edit, such as a cache. It reaches the original with the next edit,
   * so that looking at a catalogue does not change its file.
   */
  inPassing<Result>(work: () => Result): Result {
    const result = this.#transact(work, false);
    if (this.#original?.isFarBehind) this.#trySaving();
    return result;
  }

  /** Saves what was written in passing now, if edits have changed the original anyway. */
  saveIfEdited(): void {
    if (this.#original?.saved) this.#trySaving();
  }

  /** From now on nothing is written. */
  markDamaged(): void {
    if (this.#isDamaged) return;
    this.#isDamaged = true;
    this.onDamage?.();
  }

  close(): void {
    this.#database.close();
  }

  #execute<Result>(text: string, values: unknown[], use: (statement: Statement) => Result): Result {
    const statement = this.#attempt('read', () => this.#statement(text));
    if (statement.readonly) return this.#attempt('read', () => use(statement));
    const write = (): Result => {
      const result = use(statement);
      this.#original?.note(text, values);
      return result;
    };
    return this.#write(() => (this.#database.inTransaction ? write() : this.transaction(write)));
  }

  /** The original commits first, so the working copy never shows an edit that was not saved. */
  #transact<Result>(work: () => Result, isEdit: boolean): Result {
    return this.#write(() => {
      const noted = this.#original?.noted ?? 0;
      const saves = isEdit && !this.#database.inTransaction;
      const whole = (): Result => {
        const result = work();
        if (saves) this.#saveSince(noted);
        return result;
      };
      try {
        return this.#database.transaction(whole).immediate();
      } catch (error) {
        this.#original?.takeBackTo(noted);
        throw error;
      }
    });
  }

  #saveSince(noted: number): void {
    if (this.#original && this.#original.noted > noted) this.#original.save();
  }

  #trySaving(): void {
    if (this.#database.inTransaction) return;
    try {
      this.#write(() => this.#saveSince(this.#original?.saved ?? 0));
    } catch (error) {
      // The writes go on waiting, and the next edit reports the fault.
      if (!(error instanceof FileFault)) throw error;
    }
  }

  #write<Result>(work: () => Result): Result {
    if (this.#isDamaged) throw new FileFault('damaged', this.#path);
    return this.#attempt('written', work);
  }

  #attempt<Result>(verb: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const code = codeOf(error);
      const is = error instanceof FileFault ? error.is : kindOfCode(code);
      if (is === 'damaged' || is === 'stranger') {
        this.markDamaged();
        throw new FileFault('damaged', this.#path);
      }
      const isOfTheFile = is !== undefined || code.startsWith('SQLITE_IOERR');
      throw isOfTheFile ? faultOf(error, this.#path, verb) : error;
    }
  }

  #statement(text: string): Statement {
    const statement = this.#compiled.get(text) ?? this.#database.prepare(text);
    this.#compiled.set(text, statement);
    return statement;
  }
}
