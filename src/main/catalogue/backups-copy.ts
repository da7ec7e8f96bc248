import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  rmSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { rename } from '../../host/rename.ts';
import { faultOf, FileFault } from './database-faults.ts';
import { isWhole, isWritable } from './database.ts';
import { restamp } from './stamp.ts';

export type CopyDatabase = (source: string, target: string) => Promise<void>;

/** In one step the copy is of one moment; in several, every edit would start it again. */
const allPages = 0x7fffffff;
const sideEndings = ['-wal', '-shm', '-journal'];

/** Makes a whole, checked and durable copy, or none. It blocks, so the app runs it on a worker. */
export const copyDatabase: CopyDatabase = async (source, target) => {
  const partial = `${target}.partial`;
  try {
    removeDatabase(partial);
    await copyPages(source, partial);
    const copy = new Sqlite(partial);
    try {
      if (!isWhole(copy)) throw new FileFault('damaged', source);
      // Reading a copy should leave no log beside it.
      copy.pragma('journal_mode = DELETE');
      restamp(copy);
    } finally {
      copy.close();
    }
    sync(partial, 'r+');
    // What a deleted namesake left would be played into the copy.
    for (const ending of sideEndings) rmSync(target + ending, { force: true });
    rename(partial, target);
    if (process.platform !== 'win32') sync(dirname(target), 'r');
  } catch (error) {
    removeDatabase(partial);
    const fault = faultOf(error, target, 'written');
    throw ['damaged', 'stranger'].includes(fault.is) ? new FileFault('damaged', source) : fault;
  }
};

async function copyPages(source: string, target: string): Promise<void> {
  // SQLite cannot read where it cannot make a log. A file without one is closed, and is all there is.
  if (!isWritable(source) && !existsSync(`${source}-wal`)) {
    copyFileSync(source, target);
    chmodSync(target, 0o644);
    return;
  }
  const original = new Sqlite(source, { readonly: true });
  await original.backup(target, { progress: () => allPages }).finally(() => original.close());
}

export function removeDatabase(path: string): void {
  for (const ending of ['', ...sideEndings]) rmSync(path + ending, { force: true });
}

function sync(path: string, mode: string): void {
  const file = openSync(path, mode);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
