/**
 * A crash can leave a journal beside a catalogue, or a log if an older Levelproof had it open. SQLite applies either
 * to whichever file then has the catalogue's name, so one that belongs to another file goes first.
 * The offsets are those of https://sqlite.org/fileformat2.html.
 */
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Backups } from '../catalogue/backups.ts';
import { applicationId } from '../catalogue/baseline.ts';
import { codeOf } from '../catalogue/database-faults.ts';
import { isWhole } from '../catalogue/database.ts';
import { headerOf, headerSize, stampFor, stampIn } from '../catalogue/stamp.ts';

const journalMagic = Buffer.from('d9d505f920a163d7', 'hex');
const mostSchemaChanges = 1000;
const copyingMilliseconds = 2000;

const isCatalogue = (header: Buffer): boolean => header.readUInt32BE(68) === applicationId;
const usesLog = (header: Buffer): boolean => header[18] === 2;
const commitsIn = (header: Buffer): number => header.readUInt32BE(24);

/** Gives a sentence for the user if a log with edits in it was set aside. */
export function dropForeignSideFiles(path: string, backups: Backups): string | undefined {
  const [journal, log] = [`${path}-journal`, `${path}-wal`];
  if (existsSync(journal) && !isJournalOf(headerOf(path), readFileSync(journal))) rmSync(journal);
  if (!statSync(log, { throwIfNoEntry: false })?.size) return undefined;
  const header = headerOf(path);
  if (usesLog(header) && (!isCatalogue(header) || isLogOf(path, backups))) return undefined;
  const kept = backups.setAside(log, 'levelproof-wal');
  for (const ending of ['-wal', '-shm']) rmSync(path + ending, { force: true });
  return `A crash had left the edits of another file beside ${path}. They were not applied to it, and are kept in ${kept}.`;
}

/** Whether the file is as the journal's commit found it, or as that commit was leaving it. */
function isJournalOf(header: Buffer, journal: Buffer): boolean {
  // SQLite applies no journal without this, and its writer may still be at work.
  if (journal.length < headerSize || !journal.subarray(0, 8).equals(journalMagic)) return true;
  if (stampIn(header) === stampFor(journal)) return true;
  const wasEmpty = journal.readUInt32BE(16) === 0;
  if (wasEmpty) return commitsIn(header) <= 1;
  const before = headerBefore(journal);
  // Our own journals always hold the header.
  if (!before || header.equals(before)) return true;
  if (!isCatalogue(before) && !isCatalogue(header)) return true;
  // An upgrade of the format has no stamp of its own, nor has another program's commit.
  const schemaChanges = stampIn(header) - stampIn(before);
  const isNext = commitsIn(header) === commitsIn(before) + 1 && !usesLog(header);
  return isNext && schemaChanges >= 0 && schemaChanges < mostSchemaChanges;
}

function headerBefore(journal: Buffer): Buffer | undefined {
  const [count, start, pageSize] = [8, 20, 24].map((at) => journal.readUInt32BE(at));
  // A record is a page between its number and a checksum.
  const recordSize = pageSize + 8;
  const end = Math.min(journal.length, start + count * recordSize);
  for (let at = start; at + recordSize <= end; at += recordSize) {
    if (journal.readUInt32BE(at) === 1) return journal.subarray(at + 4, at + 4 + headerSize);
  }
  return undefined;
}

/**
 * A log does not name its file, so it is tried on a copy. Where both the file alone and the file with
 * the log are whole, the one that is not chosen is kept among the backups.
 */
function isLogOf(path: string, backups: Backups): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-'));
  try {
    const [alone, joined] = [join(folder, 'alone'), join(folder, 'joined')];
    for (const copy of [alone, joined]) copyFileSync(path, copy);
    copyFileSync(`${path}-wal`, `${joined}-wal`);
    // A crash while the log was being folded in leaves a file that needs it.
    if (!isSound(alone)) return true;
    // A catalogue never shrinks.
    if (!isSound(joined) || statSync(joined).size < statSync(alone).size) return false;
    if (readFileSync(joined).equals(readFileSync(alone))) return true;
    const cameLater = isNewerThanLog(path);
    backups.setAside(cameLater ? joined : alone, 'levelproof');
    return !cameLater;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A file and its log that were copied together get nearly the same time, in either order. */
function isNewerThanLog(path: string): boolean {
  const { mtimeMs, birthtimeMs } = statSync(`${path}-wal`);
  const grewHere = birthtimeMs > 0 && mtimeMs - birthtimeMs > copyingMilliseconds;
  return statSync(path).mtimeMs - mtimeMs > (grewHere ? 0 : copyingMilliseconds);
}

/** Also folds the copy's log into it. */
function isSound(copy: string): boolean {
  const database = new Sqlite(copy);
  try {
    return isWhole(database) && !database.prepare('PRAGMA foreign_key_check').get();
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error))) return false;
    throw error;
  } finally {
    database.close();
  }
}
