/** For the command, which has no dialog to ask before a file is replaced. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { brandFile, publicFolder, stagesName } from '../engine/pack/layout.ts';
import { embeddedPackId } from '../engine/pack/page.ts';
import { safeNameOf } from './files.ts';
import { filesBelow } from './pack-folder.ts';
import { inTheWay } from './pack-swap.ts';
import { withPackAt } from './pack-zip.ts';

export interface FileSort {
  extension: string;
  isOurs(path: string): Promise<boolean> | boolean;
}

/** `out` itself, or a file within it if it is a folder. Throws if another file stands there. */
export async function freePathFor(out: string, name: string, sort: FileSort): Promise<string> {
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : /[\\/]$/.test(out);
  const path = isFolder ? join(out, `${safeNameOf(name, 'pack')}.${sort.extension}`) : out;
  if (existsSync(path) && !(statSync(path).isFile() && (await sort.isOurs(path)))) {
    throw inTheWay(path, 'no export wrote it');
  }
  return path;
}

export function isOurPage(path: string): boolean {
  return readFileSync(path).includes(`<script type="application/json" id="${embeddedPackId}">`);
}

export async function isOurZip(path: string): Promise<boolean> {
  const isData = (file: string): boolean =>
    file === brandFile || file.startsWith(`${publicFolder}/${stagesName}/`);
  try {
    return await withPackAt(path, (folder) => Promise.resolve(filesBelow(folder).every(isData)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
