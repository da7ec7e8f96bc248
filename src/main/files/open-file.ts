import { randomUUID } from 'node:crypto';
import { constants, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../../kit/errors.ts';
import { removeDatabase } from '../catalogue/backups-copy.ts';
import type { Backups } from '../catalogue/backups.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import {
  inspectDatabase,
  isWritable,
  openDatabase,
  openWorkingCopy,
  Sql,
} from '../catalogue/database.ts';
import { Claim } from './claim.ts';
import { SavedFile } from './saved-file.ts';
import { dropForeignSideFiles } from './side-files.ts';

export interface OpenOptions {
  backups: Backups;
  /** Where the working copy goes. */
  workingFolder: string;
  analysisVersion: string;
  mayCreate: boolean;
  /** The claim that we hold on this path, if the file has replaced one that is open. */
  claim?: Claim;
}

export interface OpenFile {
  catalogue: Catalogue;
  file: SavedFile;
  /** All that the catalogue holds, whatever becomes of its file. */
  workingCopy: string;
  backups: Backups;
  claim: Claim;
  /** Says what was done with edits that a crash left of another file. */
  setAside?: string;
  /** To be called once the catalogue is closed. */
  release(): void;
}

/** A larger file is checked by its first backup instead, after the window has opened. */
const mostBytesChecked = 2 * 1024 * 1024;

/** Opens a catalogue for this process alone, or throws a `FileFault` that says why not. */
export async function openFile(path: string, options: OpenOptions): Promise<OpenFile> {
  const { backups, workingFolder, analysisVersion } = options;
  const workingCopy = join(workingFolder, `${randomUUID()}.levelproof`);
  let claim: Claim | undefined;
  let catalogue: Catalogue | undefined;
  const release = (): void => {
    claim?.release();
    try {
      removeDatabase(workingCopy);
    } catch {
      // A backup is still reading it. The next start clears the folder.
    }
  };
  try {
    const size = writableSizeOf(path, options);
    claim = options.claim?.share() ?? new Claim(path);
    const setAside = size > 0 ? dropForeignSideFiles(path, backups) : undefined;
    await bringUpToDate(path, size, backups);
    const file = new SavedFile(path, () => dropForeignSideFiles(path, backups));
    mkdirSync(workingFolder, { recursive: true });
    await copyFile(path, workingCopy, constants.COPYFILE_FICLONE);
    if (file.change()) throw new FileFault('inUse', path);
    catalogue = new Catalogue(path, analysisVersion, new Sql(openWorkingCopy(workingCopy), file));
    // What a workspace reads first, so that damage there is a refusal to open.
    catalogue.nextUnanalysed([]);
    return { catalogue, file, workingCopy, backups, claim, setAside, release };
  } catch (error) {
    catalogue?.close();
    release();
    const fault = faultOf(error, path, 'opened');
    const wasCatalogue = fault.is === 'stranger' && backups.list().length > 0;
    throw wasCatalogue ? new FileFault('damaged', path) : fault;
  }
}

async function bringUpToDate(path: string, size: number, backups: Backups): Promise<void> {
  const { isSuspect } = backups;
  const { needsMigration } = inspectDatabase(path, isSuspect || size <= mostBytesChecked);
  if (isSuspect) backups.isSuspect = false;
  if (needsMigration) await backUpBeforeMigration(path, backups);
  openDatabase(path).close();
  // Nothing else would remove the empty lock file that a crash of an older Levelproof left.
  const lock = `${path}-lock`;
  if (statSync(lock, { throwIfNoEntry: false })?.size === 0) rmSync(lock);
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
    await backups.take({ occasion: 'before-upgrade' });
  } catch (error) {
    if (error instanceof FileFault && error.is === 'damaged') throw error;
    const cause = messageOf(error).replace(/\.$/, '');
    const detail = `upgraded, because no backup could be taken first. It was not changed. ${cause}`;
    throw new FileFault('other', path, detail);
  }
}
