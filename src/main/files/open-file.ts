import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../engine/errors.ts';
import type { Backups } from '../catalogue/backups.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import { inspectDatabase, isWritable } from '../catalogue/database.ts';
import { claim } from './claim.ts';

export interface OpenOptions {
  backups: Backups;
  analysisVersion: string;
  mayCreate: boolean;
}

export interface OpenFile {
  catalogue: Catalogue;
  backups: Backups;
  /** To be called once the catalogue is closed. */
  release(): void;
}

/** A larger file is checked by its first backup instead, after the window has opened. */
const mostBytesChecked = 2 * 1024 * 1024;

/** Opens a catalogue for this process alone, or throws a `FileFault` that says why not. */
export async function openFile(path: string, options: OpenOptions): Promise<OpenFile> {
  const { backups, analysisVersion } = options;
  let release: (() => void) | undefined;
  let catalogue: Catalogue | undefined;
  try {
    const size = writableSizeOf(path, options);
    release = claim(path);
    const { isSuspect } = backups;
    const { needsMigration } = inspectDatabase(path, isSuspect || size <= mostBytesChecked);
    if (isSuspect) backups.isSuspect = false;
    if (needsMigration) await backUpBeforeMigration(path, backups);
    catalogue = new Catalogue(path, analysisVersion);
    // What a workspace reads first, so that damage there is a refusal to open.
    catalogue.nextUnanalysed([]);
    return { catalogue, backups, release };
  } catch (error) {
    catalogue?.close();
    release?.();
    const fault = faultOf(error, path, 'opened');
    const wasCatalogue = fault.is === 'stranger' && backups.list().length > 0;
    throw wasCatalogue ? new FileFault('damaged', path) : fault;
  }
}

function writableSizeOf(path: string, { backups, mayCreate }: OpenOptions): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!existsSync(mayCreate ? dirname(path) : path)) throw new FileFault('missing', path);
  if (!isWritable(path)) throw new FileFault('readOnly', path);
  if (!stats) return 0;
  if (!stats.isFile()) throw new FileFault('stranger', path);
  // SQLite would start an emptied file afresh, and its backups would then rotate away.
  if (stats.size === 0 && backups.list().length > 0) throw new FileFault('damaged', path);
  return stats.size;
}

async function backUpBeforeMigration(path: string, backups: Backups): Promise<void> {
  try {
    await backups.take({ isBeforeMigration: true });
  } catch (error) {
    if (error instanceof FileFault && error.is === 'damaged') throw error;
    const cause = messageOf(error).replace(/\.$/, '');
    const detail = `upgraded, because no backup could be taken first. It was not changed. ${cause}`;
    throw new FileFault('other', path, detail);
  }
}
