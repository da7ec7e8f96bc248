import { statSync } from 'node:fs';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { InputError, messageOf } from '../../engine/errors.ts';
import { applicationId, migrate, migrations, versionOf } from './migrations.ts';

/** Opens or creates a catalogue's file. Any other file is refused before anything is written. */
export function openDatabase(path: string): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    refuseStranger(database, path);
    database.pragma('journal_mode = WAL');
    // Under WAL the default, NORMAL, can lose commits when the power fails.
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    database.pragma('foreign_keys = ON');
    migrate(database);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof InputError) throw error;
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_NOTADB') {
      throw noCatalogue(path);
    }
    throw new InputError(`The catalogue ${path} cannot be opened: ${messageOf(error)}.`);
  }
}

function refuseStranger(database: Database, path: string): void {
  const owner = database.pragma('application_id', { simple: true });
  const version = versionOf(database);
  if (owner === 0 && version === 0 && isBlank(database, path)) return;
  if (owner !== applicationId) throw noCatalogue(path);
  if (version > migrations.length) {
    throw new InputError(
      `${path} was saved by a newer Levelproof (catalogue version ${version}; this one reads up ` +
        `to ${migrations.length}). Update Levelproof to open it. The file was not changed.`,
    );
  }
}

/** Whether the file is new, or its creation was interrupted. */
function isBlank(database: Database, path: string): boolean {
  // SQLite takes a file of one byte for an empty database.
  if (!database.memory && statSync(path).size === 1) return false;
  return database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
}

function noCatalogue(path: string): InputError {
  return new InputError(`${path} is not a Levelproof catalogue. The file was not changed.`);
}

/** Runs SQL, compiling each text once. Values are always bound, never part of the text. */
export class Sql {
  readonly #database: Database;
  readonly #compiled = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the number of rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.#statement(text).run(...values).changes;
  }

  rows<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#statement(text).all(...values) as Row[];
  }

  /** The first column of every row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.#statement(text)
      .pluck()
      .all(...values) as Value[];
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
    return this.#database.transaction(work).immediate();
  }

  close(): void {
    this.#database.close();
  }

  #statement(text: string): Statement {
    const statement = this.#compiled.get(text) ?? this.#database.prepare(text);
    this.#compiled.set(text, statement);
    return statement;
  }
}
