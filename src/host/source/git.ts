/** What git knows of an unfinished merge or rebase, and the files do not show. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { groupBy, mapValues } from 'es-toolkit';

export interface GitState {
  /** A rebase replays the designer's commits, so their version stands second between the markers. */
  isRebasing: boolean;
  /** By path from the folder: how many of the two sides have a file that git could not merge. */
  sidesOfUnmerged: Record<string, number>;
}

function gitFolderOf(folder: string): string | undefined {
  const path = join(folder, '.git');
  if (!existsSync(path))
    return dirname(folder) === folder ? undefined : gitFolderOf(dirname(folder));
  if (statSync(path).isDirectory()) return path;
  return resolve(folder, readFileSync(path, 'utf8').replace('gitdir:', '').trim());
}

export function gitStateOf(folder: string): GitState {
  const own = gitFolderOf(resolve(folder));
  const has = (name: string): boolean => own !== undefined && existsSync(join(own, name));
  const isRebasing = has('rebase-merge') || has('rebase-apply');
  if (!isRebasing && !has('MERGE_MSG')) return { isRebasing, sidesOfUnmerged: {} };
  // A repository's own settings could name a program to run as the monitor.
  const args = ['-C', resolve(folder), '-c', 'core.fsmonitor=', 'ls-files', '--unmerged', '-z'];
  const { stdout } = spawnSync('git', args, { encoding: 'utf8', windowsHide: true });
  const sides = [...(stdout ?? '').matchAll(/ [23]\t([^\0]+)/g)].map(([, path]) => path);
  return { isRebasing, sidesOfUnmerged: mapValues(groupBy(sides, String), ({ length }) => length) };
}
