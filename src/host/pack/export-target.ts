/** Where an export goes, and what stands there already. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brandFile, isHousekeeping, publicFolder, stagesName } from '../../core/pack/layout.ts';
import { assetsOf } from '../../core/pack/look.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { safeNameOf } from '../files.ts';
import { holdsPack } from './check-pack.ts';
import { filesBelow, openPack } from './pack-folder.ts';
import { inTheWay, settle } from './pack-swap.ts';
import { isZip, withPackAt } from './pack-zip.ts';
import { withPagePack } from './single-page.ts';

/** Lends `use` a folder with the pack of the zip or page at `path`, if there is such a file. */
export async function withEarlierFile<T>(
  path: string,
  use: (folder?: string) => Promise<T>,
): Promise<T> {
  if (!existsSync(path) || !statSync(path).isFile()) return use();
  const bytes = readFileSync(path);
  if (!isZip(bytes)) return withPagePack(String(bytes), use);
  let used: Promise<T> | undefined;
  try {
    await withPackAt(path, (folder) => Promise.allSettled([(used = use(folder))]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return used ?? use();
}

/**
 * For the command, which has no dialog to ask before a file is replaced: `out` itself, or a file
 * within it if it is a folder. Throws if a file stands there that holds anything but a pack.
 */
export async function freePathFor(out: string, name: string, extension: string): Promise<string> {
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : /[\\/]$/.test(out);
  const path = isFolder ? join(out, `${safeNameOf(name, 'pack')}.${extension}`) : out;
  const isOurs = (folder?: string): Promise<boolean> =>
    Promise.resolve(
      folder !== undefined &&
        isZip(readFileSync(path)) === (extension === 'zip') &&
        holdsOnlyPack(folder),
    );
  if (!existsSync(path) || (await withEarlierFile(path, isOurs))) return path;
  throw inTheWay(path, 'no export wrote it');
}

function holdsOnlyPack(folder: string): boolean {
  const pack = attempt(() => openPack(folder));
  const assets = pack instanceof InputError ? [] : assetsOf(pack.brand.look ?? {});
  const own = [brandFile, ...assets.map((path) => `${publicFolder}/${path}`)];
  return filesBelow(folder).every(
    (file) => own.includes(file) || file.startsWith(`${publicFolder}/${stagesName}/`),
  );
}

/**
 * For a folder picked in a dialog: itself if it is empty or holds a pack, and otherwise a subfolder
 * by the pack's name. An export that was killed there is completed first, so that its pack is seen.
 */
export async function folderWithin(chosen: string, packName: string): Promise<string> {
  const name = safeNameOf(packName, 'pack');
  for (let count = 0; ; count++) {
    const folder = count === 0 ? chosen : join(chosen, count === 1 ? name : `${name}-${count}`);
    if (!existsSync(folder)) return folder;
    if (!statSync(folder).isDirectory()) continue;
    await settle(folder);
    if (holdsPack(folder) || readdirSync(folder).every(isHousekeeping)) return folder;
  }
}
