/** Reads and writes a pack's source folder. Only files whose content changes are touched. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { assetFolder, assetsOf, type WholeLook } from '../../core/pack/look.ts';
import {
  idOfKey,
  isLevelKey,
  packKey,
  type Entries,
  type Parts,
} from '../../core/source/entries.ts';
import {
  entryFolders,
  entryOfText,
  isSourceText,
  sourceFile,
  textOfEntry,
  type EntrySort,
} from '../../core/source/files.ts';
import { sealedPuzzleIn } from '../../core/source/seal.ts';
import { markedFileOf, nameIn, type Unmerged } from '../../core/source/unmerged.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { unattended, type Control } from '../../kit/control.ts';
import { InputError } from '../../kit/errors.ts';
import { decodeText } from '../../kit/formats/text.ts';
import { causeOf, readInside, sha256 } from '../files.ts';
import { brandFile, canNameFile } from '../../core/pack/layout.ts';
import { lookIn, writeLookFiles } from '../pack/look-files.ts';
import { gitStateOf } from './git.ts';

export interface SourceFolder {
  folder: string;
  entries: Entries;
  /** By key: the entry's file, from the folder. */
  paths: Map<string, string>;
  /** The files with conflict markers. `entries` has the first side of each. */
  unmerged: Unmerged[];
}

const mostFaults = 10;

export function looksLikeSource(folder: string): boolean {
  const path = join(folder, sourceFile);
  return existsSync(path) && isSourceText(decodeText(readFileSync(path)));
}

/** Whether a source may be begun there without taking in, overwriting or hiding anybody's files. */
export function isFreeForSource(folder: string): boolean {
  return ![sourceFile, brandFile, ...Object.values(entryFolders)].some((name) =>
    existsSync(join(folder, name)),
  );
}

export const emptySource = (folder: string): SourceFolder => ({
  folder,
  entries: new Map(),
  paths: new Map(),
  unmerged: [],
});

/**
 * Throws an `InputError` with the file and line of each fault, since half a pack must not be taken
 * for the whole. A conflict that holds both versions is no fault for a caller that `canSettle` it.
 */
export function readSource(
  folder: string,
  control: Control = unattended,
  canSettle = false,
): SourceFolder {
  const { entries, paths, unmerged } = emptySource(folder);
  const faults: string[] = [];
  const { isRebasing, sidesOfUnmerged } = gitStateOf(folder);
  function entryIn(sort: EntrySort, path: string): [string, Parts] {
    const stem = path.replace(/^.*\/|\.json$/g, '');
    const text = decodeText(readInside(folder, path));
    if (sidesOfUnmerged[path] === 1) {
      throw new InputError(
        `One side of a merge removed “${nameIn(text) ?? stem}”, and the other changed it. Keep it with git add, or remove it with git rm.`,
      );
    }
    const marked = markedFileOf(registry, sort, stem, text, isRebasing);
    if (!marked) return entryOfText(registry, sort, stem, text);
    if (!marked.unmerged || !canSettle) throw marked.fault;
    unmerged.push(marked.unmerged);
    return [marked.unmerged.key, { ...marked.unmerged.sides[0] }];
  }
  function read(sort: EntrySort, path: string): void {
    control.checkpoint();
    try {
      const [key, parts] = entryIn(sort, path);
      if (paths.has(key))
        throw new InputError(`It has the same id as ${paths.get(key)}. Give one another.`);
      if (key === packKey && parts.look) parts.look = lookIn(folder, parts.look);
      entries.set(key, parts);
      paths.set(key, path);
    } catch (error) {
      const line = error instanceof InputError && error.line ? `:${error.line}` : '';
      faults.push(`${join(folder, path)}${line}: ${causeOf(error)}`);
    }
  }
  read('pack', sourceFile);
  for (const [sort, name] of Object.entries(entryFolders)) {
    const files = existsSync(join(folder, name)) ? readdirSync(join(folder, name)).sort() : [];
    for (const file of files.filter((each) => /^[^.].*\.json$/.test(each)))
      read(sort as keyof typeof entryFolders, `${name}/${file}`);
  }
  for (const path of Object.keys(sidesOfUnmerged).filter((it) =>
    it.startsWith(`${assetFolder}/`),
  )) {
    faults.push(
      `${join(folder, path)}: Both sides of a merge changed it. Take one with git checkout --ours or --theirs, and then git add it.`,
    );
  }
  if (faults.length > 0) throw new InputError(faults.slice(0, mostFaults).join('\n'));
  return { folder, entries, paths, unmerged };
}

/** Whether the level's board is the one that Levelproof last wrote in its file. */
export function isSealed({ folder, entries, paths }: SourceFolder, key: string): boolean {
  const text = decodeText(readInside(folder, paths.get(key) ?? pathOf(key)));
  return sortedJsonOf(sealedPuzzleIn(text)) === sortedJsonOf(entries.get(key)?.puzzle);
}

export function refuseAnotherPack({ folder, entries }: SourceFolder, packId: string): void {
  const { id, name } = entries.get(packKey) ?? {};
  if (id === packId) return;
  throw new InputError(
    `${folder} holds another pack, "${name}". Open it as a pack of its own, or choose another folder.`,
  );
}

/** It depends on the id alone, so that two branches never give two levels one file. */
function pathOf(key: string): string {
  if (key === packKey) return sourceFile;
  const id = idOfKey(key);
  const name = canNameFile(id) && id === id.toLowerCase() ? id : `_${sha256(id).slice(0, 32)}`;
  return `${isLevelKey(key) ? entryFolders.level : entryFolders.chapter}/${name}.json`;
}

/** Gives how many files were written or removed. Each file is whole or as it was. */
export function writeSource(
  present: SourceFolder,
  entries: Entries,
  control: Control = unattended,
): number {
  const { folder, paths } = present;
  const taken = new Set(paths.values());
  const marked = new Set(present.unmerged.map(({ key }) => key));
  const changed = [...entries].filter(
    ([key, parts]) =>
      marked.has(key) || sortedJsonOf(parts) !== sortedJsonOf(present.entries.get(key)),
  );
  for (const [key, parts] of changed) {
    control.checkpoint();
    if (key === packKey) writeLookFiles(folder, parts.look as WholeLook | undefined);
    let path = paths.get(key) ?? pathOf(key);
    while (!paths.has(key) && taken.has(path)) path = path.replace(/\.json$/, '_.json');
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), textOfEntry(registry, key, parts), { fsync: false });
  }
  const gone = [...paths].filter(([key]) => !entries.has(key));
  for (const [, path] of gone) rmSync(join(folder, path));
  const unused = unusedAssetsOf(present.entries, entries);
  for (const path of unused) rmSync(join(folder, path));
  return changed.length + gone.length + unused.length;
}

/** The files of the earlier look that the later one does not name. Some disks ignore case. */
function unusedAssetsOf(earlier: Entries, later: Entries): string[] {
  const [was, is] = [earlier, later].map((it) => (it.get(packKey)?.look ?? {}) as WholeLook);
  const used = new Set(assetsOf(is).map((path) => path.toLowerCase()));
  return Object.keys(was.files ?? {}).filter((path) => !used.has(path.toLowerCase()));
}
