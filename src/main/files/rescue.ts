import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { Change } from '../../ipc/catalogue.ts';
import { InputError } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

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

/** Adds unsaved edits to a copy. Gives the number that need something the copy lacks. */
export function addEdits(catalogue: Catalogue, edits: readonly Change[][]): number {
  let refused = 0;
  for (const changes of edits) {
    try {
      catalogue.apply(changes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  }
  return refused;
}
