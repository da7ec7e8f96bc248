/**
 * Puts a finished pack in place. It is drafted in a hidden folder beside the old pack's files, so on
 * the same disk. Renaming the draft to `swapName` takes the lock, and a few more renames make the
 * exchange. Should the process die among those, the next export completes them before it starts.
 */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { strayFiles } from '../../core/pack/check-declaration.ts';
import { brandFile, isHousekeeping, publicFolder, stagesName } from '../../core/pack/layout.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { isSystemError } from '../files.ts';
import { rename } from '../rename.ts';
import { filesBelow, openPack, type PackFolder } from './pack-folder.ts';

const draftPrefix = '.levelproof-draft-';
const swapName = '.levelproof-swap';
const oldStagesName = 'old-stages';
/** An exchange takes milliseconds, so a lock that stands this long has lost its owner. */
const abandonedAfterMs = 2000;
const pollMs = 20;

export const stagesIn = (folder: string): string => join(folder, publicFolder, stagesName);

/** Files here, such as a shell's, are put in place in the same exchange as the pack. */
export const extrasIn = (draft: string): string => join(draft, 'extras');

export function inTheWay(path: string, why: string): InputError {
  return new InputError(`${path} is in the way: ${why}. Move it, or export to another folder.`);
}

/** The pack that an export would replace. Throws an `InputError` if other files are in the way. */
export function replaceablePack(folder: string): PackFolder | undefined {
  const stages = stagesIn(folder);
  const brand = join(folder, brandFile);
  for (const path of [join(folder, publicFolder), stages]) {
    if (statsOf(path)?.isDirectory() === false) throw inTheWay(path, 'it is not a plain folder');
  }
  const files = statsOf(stages) ? fs.readdirSync(stages) : [];
  if (!statsOf(brand)) {
    if (files.every(isHousekeeping)) return undefined;
    throw inTheWay(stages, `it holds files, and no ${brandFile} declares them`);
  }
  const pack = attempt(() => openPack(folder));
  if (pack instanceof InputError) {
    throw inTheWay(brand, `it is not that of a whole Levelproof pack (${pack.message})`);
  }
  if (!statsOf(stages) || pack.stagesFolder !== fs.realpathSync(stages)) {
    throw inTheWay(brand, 'it keeps its stages in another folder');
  }
  const folders = files.filter((file) => statsOf(join(stages, file))?.isDirectory());
  const [stray] = [...strayFiles(pack.catalog, files), ...folders];
  if (stray) throw inTheWay(join(stages, stray), 'it is no part of the pack that is there');
  return pack;
}

/** Clears up after exports that were killed, and waits for one that is making its exchange. */
export async function settle(folder: string): Promise<void> {
  const swap = join(folder, swapName);
  for (let waited = 0; statsOf(swap); waited += pollMs) {
    if (waited < abandonedAfterMs) {
      await delay(pollMs);
    } else {
      const begun = statsOf(join(swap, oldStagesName)) ?? !statsOf(stagesIn(swap));
      if (begun) exchange(swap, folder);
      fs.rmSync(swap, { recursive: true, force: true });
    }
  }
  for (const name of statsOf(folder) ? fs.readdirSync(folder) : []) {
    const owner = name.startsWith(draftPrefix) && parseInt(name.slice(draftPrefix.length));
    if (owner && !isRunning(owner)) await discard(join(folder, name));
  }
}

export function startDraft(folder: string): string {
  const draft = fs.mkdtempSync(join(folder, `${draftPrefix}${process.pid}-`));
  fs.mkdirSync(stagesIn(draft), { recursive: true });
  return draft;
}

export function discard(draft: string): Promise<void> {
  return fs.promises.rm(draft, { recursive: true, force: true });
}

/** Afterwards `draft` holds what was replaced. */
export async function putInPlace(draft: string, folder: string): Promise<void> {
  const swap = join(folder, swapName);
  while (!tookLock(draft, swap)) await settle(folder);
  // Nothing is awaited from here on, so no signal handler or other export of ours comes between.
  try {
    replaceablePack(folder);
    const stages = stagesIn(folder);
    for (const name of statsOf(stages) ? fs.readdirSync(stages).filter(isHousekeeping) : []) {
      fs.cpSync(join(stages, name), join(stagesIn(swap), name), { recursive: true });
    }
    exchange(swap, folder);
  } finally {
    rename(swap, draft);
  }
}

function tookLock(draft: string, swap: string): boolean {
  // Windows refuses a taken name as it does a held file, which would be tried again and again.
  if (statsOf(swap)) return false;
  try {
    rename(draft, swap);
    return true;
  } catch (error) {
    const taken = isSystemError(error) && ['ENOTEMPTY', 'EEXIST'].includes(error.code ?? '');
    if (taken || statsOf(swap)) return false;
    throw error;
  }
}

/** Makes whichever renames are still to do, and takes them back if one fails. */
function exchange(swap: string, folder: string): void {
  const renames: [from: string, to: string][] = [];
  if (statsOf(stagesIn(swap))) {
    renames.push([stagesIn(folder), join(swap, oldStagesName)], [stagesIn(swap), stagesIn(folder)]);
  }
  for (const path of statsOf(extrasIn(swap)) ? filesBelow(extrasIn(swap)) : []) {
    const place = join(folder, path);
    renames.push([place, join(swap, 'old-extras', path)], [join(extrasIn(swap), path), place]);
  }
  // Last, as this one overwrites, and so cannot be taken back.
  renames.push([join(swap, brandFile), join(folder, brandFile)]);
  for (const [, to] of renames) fs.mkdirSync(dirname(to), { recursive: true });
  const made: typeof renames = [];
  try {
    for (const [from, to] of renames.filter(([source]) => statsOf(source))) {
      rename(from, to);
      made.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of made) rename(to, from);
    throw error;
  }
}

function statsOf(path: string): fs.Stats | undefined {
  return fs.lstatSync(path, { throwIfNoEntry: false });
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return isSystemError(error) && error.code === 'EPERM';
  }
}
