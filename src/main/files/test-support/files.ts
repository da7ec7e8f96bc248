import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { copyDatabase } from '../../catalogue/backups-copy.ts';
import { Backups } from '../../catalogue/backups.ts';
import { Catalogue } from '../../catalogue/catalogue.ts';
import { everything, put, scratchFolder, strip } from '../../test-support/levels.ts';
import { openFile } from '../open-file.ts';

export const idsIn = (catalogue: Catalogue) =>
  catalogue.list(everything).levels.map(({ id }) => id);

/** Adds levels to the file at `path`, and gives the ids of all that it then holds. */
export function addTo(path: string, ...ids: string[]) {
  const catalogue = new Catalogue(path, '1');
  try {
    catalogue.apply(put(...ids.map((id) => strip(id))));
    return idsIn(catalogue);
  } finally {
    catalogue.close();
  }
}

export const idsAt = (path: string) => addTo(path);

/** A catalogue's path in an empty folder, and the app's way to open it. */
export function setUp(copy = copyDatabase) {
  const folder = scratchFolder();
  const path = join(folder, 'a.levelproof');
  const backupFolder = scratchFolder();
  const backups = new Backups(backupFolder, path, copy);
  const workingFolder = scratchFolder();
  async function open(analysisVersion = '1') {
    const opened = await openFile(path, {
      backups,
      workingFolder,
      analysisVersion,
      mayCreate: false,
    });
    let isOpen = true;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      opened.catalogue.close();
      opened.release();
    };
    onTestFinished(close);
    return { ...opened, close };
  }
  return {
    folder,
    path,
    other: join(folder, 'b.levelproof'),
    backups,
    backupFolder,
    workingFolder,
    open,
  };
}
