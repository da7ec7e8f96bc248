/** Links packs to source folders, watches those, and runs each round of a sync. */
import { existsSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import { debounce, isEqual } from 'es-toolkit';
import { assetFolder } from '../../core/pack/look.ts';
import { isSamePuzzle } from '../../core/puzzle.ts';
import { packKey, type BaseChanges, type Source } from '../../core/source/entries.ts';
import { entryFolders } from '../../core/source/files.ts';
import { successorAmong } from '../../host/pack/stage-names.ts';
import {
  isFreeForSource,
  looksLikeSource,
  readSource,
  refuseAnotherPack,
} from '../../host/source/folder.ts';
import type { Pool } from '../../host/workers/pool.ts';
import type { Change } from '../../ipc/catalogue.ts';
import type { InputOf } from '../../ipc/contract.ts';
import type { SyncResult } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { MainCalls } from '../thread/calls.ts';
import type { Handlers } from '../window/gate.ts';
import { unattended } from '../../kit/control.ts';

/** By pack id. A catalogue travels, so the paths are kept in the user's settings. */
export interface SourceLinks {
  read(): Record<string, string>;
  keep(links: Record<string, string>): void;
}

interface SourceContext extends Pick<MainCalls, 'send' | 'choosePaths'> {
  catalogue: Catalogue;
  pool: Pool;
  links: SourceLinks;
}

/** Git changes many files in a row. */
const quietTime = 300;

/** A level that leaves under one id and comes under another keeps its runs and its history. */
function renamesAmong(
  catalogue: Catalogue,
  leaving: readonly string[],
  levels: Source['levels'],
): Extract<Change, { type: 'renameLevel' }>[] {
  if (leaving.length === 0) return [];
  const arriving = new Map(
    levels.filter(({ id }) => !catalogue.hasId(id)).map((it) => [it.id, it]),
  );
  const successorOf = successorAmong([...arriving.values()]);
  const formerIds = new Map<string, string>();
  for (const level of catalogue.levels(leaving)) {
    const next = arriving.get(successorOf(level) ?? '');
    // Of two that could have become one level, the one with its puzzle has.
    if (next && (!formerIds.has(next.id) || isSamePuzzle(registry, level, next)))
      formerIds.set(next.id, level.id);
  }
  return [...formerIds].map(([to, from]) => ({ type: 'renameLevel', from, to }));
}

/** Throws an `InputError` unless the folder can be linked. With no `packId`, it must hold a pack. */
function packIdToLink(catalogue: Catalogue, folder: string, packId: string | null): string {
  if (!looksLikeSource(folder)) {
    if (packId !== null && isFreeForSource(folder)) return packId;
    const clash =
      packId === null ? '' : ', but has an export, or files that one would take for its own';
    throw new InputError(`${folder} is no source folder${clash}.`);
  }
  const source = readSource(folder, unattended, true);
  if (packId !== null) {
    refuseAnotherPack(source, packId);
    return packId;
  }
  const id = String(source.entries.get(packKey)?.id);
  const { name, levelIds = [] } = catalogue.packs().find((pack) => pack.id === id) ?? {};
  if (levelIds.length > 0 && !levelIds.some((it) => source.entries.has(`level/${it}`))) {
    throw new InputError(
      `The catalogue's pack "${name}" has the id of the one in ${folder}, but none of its levels. Delete that pack, or open the folder in a new catalogue.`,
    );
  }
  return id;
}

export function sourceHandlers({ catalogue, pool, links, send, choosePaths }: SourceContext): {
  handlers: Pick<Handlers, `source.${'links' | 'link' | 'unlink' | 'sync'}`>;
  close(): void;
} {
  const watchers = new Map<string, FSWatcher[]>();
  const unwatch = (packId: string): void => watchers.get(packId)?.forEach((it) => it.close());
  /** Packs whose folder was chosen but has not been synced yet. */
  const fresh = new Set<string>();

  /** Afresh for each round, since a checkout may have replaced the folders. */
  function watchFolder(packId: string, folder: string): void {
    unwatch(packId);
    const tell = debounce(() => send('source.changed', { packId }), quietTime);
    const paths = ['.', assetFolder, ...Object.values(entryFolders)].map((name) =>
      join(folder, name),
    );
    watchers.set(
      packId,
      paths
        .filter(existsSync)
        .map((path) => watch(path, { persistent: false }, tell).on('error', tell)),
    );
  }

  function changesFor({ pack, levels }: Source, base: BaseChanges): Change[] {
    const others = catalogue.packs().filter(({ id }) => id !== pack.id);
    const own = catalogue.packs().find(({ id }) => id === pack.id);
    const staying = new Set([...pack.levelIds, ...others.flatMap(({ levelIds }) => levelIds)]);
    const stored = new Map(
      catalogue.levels(pack.levelIds).map((level) => [level.id, sortedJsonOf(level)]),
    );
    const before = new Map(catalogue.packRecords.sourceBase(pack.id));
    const leaving = new Set(own?.levelIds.filter((id) => !staying.has(id)));
    const renames = renamesAmong(catalogue, [...leaving], levels);
    for (const { from } of renames) leaving.delete(from);
    return [
      ...renames,
      ...levels
        .filter((level) => stored.get(level.id) !== sortedJsonOf(level))
        .map((level): Change => ({
          type: 'putLevel',
          level: { ...registry.parseLevel(level), id: level.id },
        })),
      { type: 'putPack', pack },
      ...[...leaving].map((id): Change => ({ type: 'deleteLevel', id })),
      {
        type: 'putBase',
        packId: pack.id,
        base,
        before: base.map(([key]) => [key, before.get(key) ?? null]),
      },
    ];
  }

  /** An entry that is no longer as it `was` has been put back by an undo, and goes with the older level. */
  function storeBase(packId: string, changes: BaseChanges, was: Map<string, unknown>): void {
    const now = new Map(catalogue.packRecords.sourceBase(packId));
    const base = changes.filter(([key]) => isEqual(was.get(key), now.get(key)));
    if (base.length > 0) catalogue.apply([{ type: 'putBase', packId, base, before: [] }]);
  }

  async function sync({ packId, choices, moved }: InputOf<'source.sync'>): Promise<SyncResult> {
    const folder = new Map(Object.entries(links.read())).get(packId);
    if (folder === undefined) throw new InputError('The pack has no source folder.');
    const pack = catalogue.packs().find(({ id }) => id === packId);
    const ours = pack && { pack, levels: catalogue.levels(pack.levelIds) };
    const base = catalogue.packRecords.sourceBase(packId);
    watchFolder(packId, folder);
    const request = { folder, ours, base, choices, moved, isFirst: fresh.has(packId) };
    let outcome = await pool.run('syncSource', request);
    if (outcome.is === 'incoming') {
      // A level that comes into the pack may be in the catalogue already, in another form.
      const inPack = new Set(pack?.levelIds);
      const outside = catalogue.levels(
        outcome.merged.pack.levelIds.filter((id) => !inPack.has(id)),
      );
      if (outside.length > 0) outcome = await pool.run('syncSource', { ...request, outside });
    }
    if (outcome.is === 'conflicts') return outcome;
    fresh.delete(packId);
    if (outcome.is === 'incoming') {
      const { merged, base, handEdited } = outcome;
      return { is: 'incoming', changes: changesFor(merged, base), handEdited };
    }
    if (outcome.base.length > 0) storeBase(packId, outcome.base, new Map(base));
    if (outcome.files > 0) watchFolder(packId, folder);
    return { is: 'synced' };
  }

  return {
    handlers: {
      'source.links': () => links.read(),
      async 'source.link'({ packId }) {
        const [folder] = await choosePaths({
          title: packId === null ? 'Open a source folder' : 'Link a source folder',
          buttonLabel: packId === null ? 'Open' : 'Link',
          properties: ['openDirectory', 'createDirectory'],
        });
        if (folder === undefined) return null;
        const id = packIdToLink(catalogue, folder, packId);
        fresh.add(id);
        links.keep({ ...links.read(), [id]: folder });
        return id;
      },
      'source.unlink'({ packId }) {
        unwatch(packId);
        links.keep(
          Object.fromEntries(Object.entries(links.read()).filter(([id]) => id !== packId)),
        );
        return null;
      },
      'source.sync': sync,
    },
    close: () => [...watchers.keys()].forEach(unwatch),
  };
}
