import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';

/** The window's copy of the catalogue: every pack, and the levels that it has loaded. */
export interface Contents {
  packs: readonly Pack[];
  levels: ReadonlyMap<string, StoredLevel>;
}

/**
 * Gives the contents after the changes, and the changes that lead back. A level that is put but
 * not loaded counts as new, so load a level before editing or deleting it.
 */
export function applyChanges(
  before: Contents,
  changes: readonly Change[],
): { contents: Contents; inverse: Change[] } {
  let { packs } = before;
  const levels = new Map(before.levels);
  const inverse: Change[] = [];
  for (const change of changes) {
    if (change.type === 'putLevel' || change.type === 'deleteLevel') {
      const id = change.type === 'putLevel' ? change.level.id : change.id;
      const old = levels.get(id);
      inverse.push(old ? { type: 'putLevel', level: old } : { type: 'deleteLevel', id });
      if (change.type === 'putLevel') levels.set(id, change.level);
      else levels.delete(id);
    } else if (change.type !== 'putRun') {
      const id = change.type === 'putPack' ? change.pack.id : change.id;
      const old = packs.find((pack) => pack.id === id);
      inverse.push(old ? { type: 'putPack', pack: old } : { type: 'deletePack', id });
      if (change.type === 'deletePack') packs = packs.filter((pack) => pack !== old);
      else if (old) packs = packs.map((pack) => (pack === old ? change.pack : pack));
      else packs = [...packs, change.pack];
    }
  }
  return { contents: { packs, levels }, inverse: inverse.reverse() };
}

/** `ids` with the `moved` ones placed, in their own order, beside `target`. */
export function reordered(
  ids: readonly string[],
  moved: ReadonlySet<string>,
  target: string,
  side: 'before' | 'after',
): string[] {
  const cut = ids.indexOf(target) + (side === 'after' ? 1 : 0);
  const stays = (id: string): boolean => !moved.has(id);
  return [
    ...ids.slice(0, cut).filter(stays),
    ...ids.filter((id) => moved.has(id)),
    ...ids.slice(cut).filter(stays),
  ];
}
