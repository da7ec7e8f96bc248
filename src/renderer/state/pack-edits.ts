import { isSameEconomy, type Economy } from '../../core/pack/economy.ts';
import { economyOf, type Pack } from '../../ipc/catalogue.ts';
import { useCatalogue } from './catalogue.ts';
import { reordered, withStages } from './changes.ts';
import { edit } from './history.ts';
import { notify } from './notices.ts';
import { showView } from './window.ts';

export function newPack(): void {
  const names = new Set(useCatalogue.getState().packs.map(({ name }) => name));
  let name = 'New pack';
  for (let number = 2; names.has(name); number++) name = `New pack ${number}`;
  const pack: Pack = { id: crypto.randomUUID(), name, levelIds: [] };
  edit('New pack', [{ type: 'putPack', pack }], { place: { packId: pack.id, levelId: null } });
  showView('pack');
}

export function deletePack({ id, name }: Pack): void {
  edit('Delete pack', [{ type: 'deletePack', id }], { place: { packId: null } });
  notify({ tone: 'info', title: `Deleted the pack “${name}”. Its levels are in All levels.` });
}

export function renamePack(pack: Pack, name: string, mergeKey: string): void {
  if (name === '' || name === pack.name) return;
  edit('Rename pack', [{ type: 'putPack', pack: { ...pack, name } }], { mergeKey });
}

export function shipField(pack: Pack, field: string, isShipped: boolean): void {
  const others = (pack.shippedFields ?? []).filter((other) => other !== field);
  const shippedFields = isShipped ? [...others, field].sort() : others;
  edit(isShipped ? 'Ship a field' : 'Keep a field private', [
    { type: 'putPack', pack: { ...pack, shippedFields } },
  ]);
}

export function setEconomy(pack: Pack, economy: Economy, mergeKey?: string): void {
  if (isSameEconomy(economy, economyOf(pack))) return;
  edit('Change rewards', [{ type: 'putPack', pack: { ...pack, economy } }], { mergeKey });
}

export function addStages(pack: Pack, ids: readonly string[]): void {
  setStages('Add to pack', pack, [...new Set([...pack.levelIds, ...ids])]);
}

export function removeStage(pack: Pack, id: string): void {
  setStages(
    'Remove from pack',
    pack,
    pack.levelIds.filter((other) => other !== id),
  );
}

export function moveStages(
  pack: Pack,
  moved: ReadonlySet<string>,
  target: string,
  side: 'before' | 'after',
): void {
  setStages('Reorder pack', pack, reordered(pack.levelIds, moved, target, side));
}

export function shiftStage(pack: Pack, id: string, by: -1 | 1): void {
  const target = pack.levelIds[pack.levelIds.indexOf(id) + by];
  if (target !== undefined) moveStages(pack, new Set([id]), target, by < 0 ? 'before' : 'after');
}

function setStages(label: string, pack: Pack, levelIds: string[]): void {
  if (levelIds.join() === pack.levelIds.join()) return;
  edit(label, [{ type: 'putPack', pack: withStages(pack, levelIds) }]);
}

export function togglePin(pack: Pack, id: string): void {
  const { pinned = [] } = pack;
  const wasPinned = pinned.includes(id);
  const now = wasPinned ? pinned.filter((other) => other !== id) : [...pinned, id];
  edit(wasPinned ? 'Unpin stage' : 'Pin stage', [
    { type: 'putPack', pack: { ...pack, pinned: now } },
  ]);
}
