import { rmSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { faultOf } from '../catalogue/database-faults.ts';

/**
 * Keeps other Levelproofs out of a catalogue until the function given back is called. The claim is
 * SQLite's lock on an empty file beside it, which the system lifts if the process is killed.
 */
export function claim(path: string): () => void {
  const lockPath = `${path}-lock`;
  let lock: Database | undefined;
  try {
    lock = new Sqlite(lockPath, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock?.close();
    throw faultOf(error, path, 'opened');
  }
  return () => {
    lock.close();
    try {
      rmSync(lockPath, { force: true });
    } catch {
      // Unlocked, the file is in nobody's way.
    }
  };
}
