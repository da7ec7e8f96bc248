/** The edits that shape a whole pack. Each is one undo step. */
import { create } from 'zustand';
import { counted } from '../../engine/words.ts';
import type { Change, Pack } from '../../ipc/catalogue.ts';
import type { InputOf } from '../../ipc/contract.ts';
import type { OrderedStage, PackImport } from '../../ipc/packs.ts';
import { call } from '../bridge.ts';
import { currentPack, loadLevels, useCatalogue } from '../state/catalogue.ts';
import { edit } from '../state/history.ts';
import { addGenerated } from '../state/level-edits.ts';
import { notify } from '../state/notices.ts';
import { allSaved } from '../state/saving.ts';
import { showView } from '../state/window.ts';
import { runWork } from '../state/work.ts';

/** The last ordering. A slot's explanation holds while its level is still in it. */
export const useOrdering = create<{ packId?: string; slots: OrderedStage[] }>(() => ({
  slots: [],
}));

export async function orderAsCampaign({ id: packId }: Pack): Promise<void> {
  const before = currentPack();
  const slots = await runWork('Ordering the campaign', async (ticket) => {
    await allSaved();
    return call('pack.order', { ticket, packId });
  });
  if (!slots || !before) return;
  if (useCatalogue.getState().packs.every((pack) => pack !== before)) {
    notify({ tone: 'info', title: 'The pack changed meanwhile, so it was not ordered.' });
    return;
  }
  const levelIds = slots.map(({ id }) => id);
  const moved = levelIds.filter((id, index) => before.levelIds[index] !== id).length;
  useOrdering.setState({ packId, slots });
  if (moved > 0) edit('Order as campaign', [{ type: 'putPack', pack: { ...before, levelIds } }]);
  showView('pack');
  notify({
    tone: 'success',
    title: `Moved ${counted(moved, 'level')}. Select one to see why it is there.`,
    topic: 'order',
  });
}

export function togglePin(pack: Pack, id: string): void {
  const { pinned = [] } = pack;
  const wasPinned = pinned.includes(id);
  const now = wasPinned ? pinned.filter((other) => other !== id) : [...pinned, id];
  edit(wasPinned ? 'Unpin stage' : 'Pin stage', [
    { type: 'putPack', pack: { ...pack, pinned: now } },
  ]);
}

export async function fillPack(request: Omit<InputOf<'pack.fill'>, 'ticket'>): Promise<void> {
  const made = await runWork('Filling the pack', async (ticket) => {
    await allSaved();
    return call('pack.fill', { ticket, ...request });
  });
  if (!made) return;
  addGenerated(made, request);
  showView('pack');
}

/** Packs that were read, and wait for the designer to accept what they would change. */
export const usePackImports = create<{ waiting: PackImport[] }>(() => ({ waiting: [] }));

export async function acceptPackImport({ pack, added, changed }: PackImport): Promise<void> {
  // Undo needs the levels as they were.
  await loadLevels(changed.map(({ level }) => level.id));
  const levels = [...added, ...changed.map(({ level }) => level)];
  const changes: Change[] = [
    ...levels.map((level): Change => ({ type: 'putLevel', level })),
    { type: 'putPack', pack },
  ];
  if (
    !edit('Import pack', changes, { place: { packId: pack.id, levelId: pack.levelIds[0] ?? null } })
  )
    return;
  notify({
    tone: 'success',
    title: `Imported “${pack.name}”, with ${counted(pack.levelIds.length, 'level')}.`,
  });
}

export function offerPackImports(imports: readonly PackImport[]): void {
  const altersNothing = ({ changed, packChanges }: PackImport): boolean =>
    changed.length + packChanges.length === 0;
  for (const each of imports.filter(altersNothing)) void acceptPackImport(each);
  usePackImports.setState({ waiting: imports.filter((each) => !altersNothing(each)) });
}
