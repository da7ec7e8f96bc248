import { withLevelRenamed } from '../../core/pack/settings.ts';
import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';

/** The window's copy of the catalogue: every pack, and the levels that it has loaded. */
export interface Contents {
  packs: readonly Pack[];
  /** Pack ids with the deleted ones among them, so that one that comes back finds its place. */
  packOrder?: readonly string[];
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
  const packs = new Map(before.packs.map((pack) => [pack.id, pack]));
  const order = new Set([...(before.packOrder ?? []), ...packs.keys()]);
  const levels = new Map(before.levels);
  const inverse: Change[] = [];
  for (const change of changes) {
    if (change.type === 'putLevel' || change.type === 'deleteLevel') {
      const id = change.type === 'putLevel' ? change.level.id : change.id;
      const old = levels.get(id);
      inverse.push(old ? { type: 'putLevel', level: old } : { type: 'deleteLevel', id });
      if (change.type === 'putLevel') levels.set(id, change.level);
      else levels.delete(id);
    } else if (change.type === 'binLevels' || change.type === 'restoreLevels') {
      const isBinning = change.type === 'binLevels';
      inverse.push({ type: isBinning ? 'restoreLevels' : 'binLevels', ids: change.ids });
      if (isBinning) for (const id of change.ids) levels.delete(id);
    } else if (change.type === 'putRecord') {
      inverse.push({ ...change, record: change.before, before: change.record });
    } else if (change.type === 'putBase') {
      inverse.push({ ...change, base: change.before, before: change.base });
    } else if (change.type === 'renameLevel') {
      const { from, to } = change;
      const level = levels.get(from);
      inverse.push({ type: 'renameLevel', from: to, to: from });
      levels.delete(from);
      if (level) levels.set(to, { ...level, id: to });
      for (const pack of packs.values()) packs.set(pack.id, withLevelRenamed(pack, from, to));
    } else if (change.type !== 'putRun') {
      const id = change.type === 'putPack' ? change.pack.id : change.id;
      const old = packs.get(id);
      inverse.push(old ? { type: 'putPack', pack: old } : { type: 'deletePack', id });
      if (change.type === 'deletePack') packs.delete(id);
      else {
        packs.set(id, change.pack);
        order.add(id);
      }
    }
  }
  const packOrder = [...order];
  const touchesPacks = changes.some(({ type }) =>
    ['putPack', 'deletePack', 'renameLevel'].includes(type),
  );
  const ordered = touchesPacks ? packOrder.flatMap((id) => packs.get(id) ?? []) : before.packs;
  return { contents: { packs: ordered, packOrder, levels }, inverse: inverse.reverse() };
}
