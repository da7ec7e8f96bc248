/**
 * Each commit leaves a stamp in the file's header: the random number that SQLite chose for that
 * commit's journal. It tells this state of the file from any other, and ties a journal to its file.
 * The field is the schema cookie, whose change only makes readers parse the schema again.
 */
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

export const headerSize = 100;

/** The start of a database's or a journal's file, padded with zeros. */
export function headerOf(path: string): Buffer {
  const header = Buffer.alloc(headerSize);
  const file = openSync(path, 'r');
  try {
    readSync(file, header, 0, headerSize, 0);
  } finally {
    closeSync(file);
  }
  return header;
}

export const stampIn = (header: Buffer): number => header.readUInt32BE(40);

/** The cookie is a signed number, and SQLite adds one to it with each change of the schema. */
export const stampFor = (journal: Buffer): number => journal.readUInt32BE(12) >>> 2;

/** The last step of a transaction. Gives the stamp, or nothing if no page has changed. */
export function stampCommit(database: Database): number | undefined {
  const journal = `${database.name}-journal`;
  if (database.memory || !existsSync(journal)) return undefined;
  const stamp = stampFor(headerOf(journal));
  database.unsafeMode(true).pragma(`schema_version = ${stamp}`);
  database.unsafeMode(false);
  return stamp;
}

/** A commit that changes nothing but the stamp. */
export function restamp(database: Database): void {
  database.transaction(() => {
    // Any write starts a journal.
    database.pragma(`user_version = ${String(database.pragma('user_version', { simple: true }))}`);
    stampCommit(database);
  })();
}
