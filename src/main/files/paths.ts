import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { sha256 } from '../../host/files.ts';
import { isCataloguePath } from '../../ipc/files.ts';

export const nameOf = (path: string): string => parse(path).name;

/** One name for a file, however it was reached, so that it has one lock and one set of backups. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = dirname(path);
  return folder === path ? path : join(realPathOf(folder), basename(path));
}

/** A path beside `path` that no file has. */
export function restoredPathOf(path: string): string {
  for (let count = 1; ; count++) {
    const name = `${nameOf(path)} (restored${count > 1 ? ` ${count}` : ''}).levelproof`;
    const candidate = join(dirname(path), name);
    if (!existsSync(candidate)) return candidate;
  }
}

/** The catalogue that a command line names, if any. */
export function catalogueNamedIn(args: readonly string[], folder: string): string | undefined {
  const path = args.findLast((arg) => !arg.startsWith('-') && isCataloguePath(arg));
  return path && resolve(folder, path);
}

/** Stands for a pack's folder or zip. A catalogue travels, so it holds no path of this machine. */
export function placeKeyOf(path: string): string {
  return sha256(realPathOf(path)).slice(0, 32);
}
