/** The levels that are selected in the list, and what can be done to all of them at once. */
import { create } from 'zustand';
import { counted } from '../../engine/words.ts';
import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import { titleOf } from '../../ipc/titles.ts';
import { currentPack, useCatalogue } from './catalogue.ts';
import { loadLevels } from './loading.ts';
import { withStages } from './changes.ts';
import { edit } from './history.ts';
import { notify } from './notices.ts';

/** Empty while only the open level is selected. */
export const useSelection = create<{ several: readonly string[] }>(() => ({ several: [] }));

useCatalogue.subscribe((now, before) => {
  const { several } = useSelection.getState();
  if (several.length === 0 || (now.listed === before.listed && now.levelId === before.levelId))
    return;
  const listed = new Set(now.listed);
  const left = now.levelId === before.levelId ? several.filter((id) => listed.has(id)) : [];
  useSelection.setState({ several: left.length > 1 ? left : [] });
});

export function selectedIds(): readonly string[] {
  const { several } = useSelection.getState();
  const { levelId } = useCatalogue.getState();
  return several.length > 0 || levelId === null ? several : [levelId];
}

async function loaded(ids: readonly string[]): Promise<StoredLevel[]> {
  await loadLevels(ids);
  const { levels } = useCatalogue.getState();
  return ids.flatMap((id) => levels.get(id) ?? []);
}

const without = (pack: Pack, ids: ReadonlySet<string>): Change => ({
  type: 'putPack',
  pack: withStages(
    pack,
    pack.levelIds.filter((id) => !ids.has(id)),
  ),
});

export async function tagSelected(tag: string, isAdded: boolean): Promise<void> {
  const changes = (await loaded(selectedIds()))
    .filter(({ tags = [] }) => tags.includes(tag) !== isAdded)
    .map((level): Change => {
      const others = (level.tags ?? []).filter((each) => each !== tag);
      return { type: 'putLevel', level: { ...level, tags: isAdded ? [...others, tag] : others } };
    });
  if (changes.length > 0 && !edit(isAdded ? 'Add tag' : 'Remove tag', changes)) return;
  const title = `${isAdded ? 'Added' : 'Removed'} the tag “${tag}” on ${counted(changes.length, 'level')}.`;
  notify({ tone: 'success', title });
}

/** From the open pack they move; from the list of all levels they are added. */
export function moveSelected(target: Pack): void {
  const ids = selectedIds();
  const source = currentPack();
  const levelIds = [...new Set([...target.levelIds, ...ids])];
  const changes: Change[] = [{ type: 'putPack', pack: { ...target, levelIds } }];
  if (source) changes.push(without(source, new Set(ids)));
  if (!edit('Move to pack', changes)) return;
  notify({
    tone: 'success',
    title: `${source ? 'Moved' : 'Added'} ${counted(ids.length, 'level')} to “${target.name}”.`,
  });
}

export async function deleteSelected(): Promise<void> {
  const ids = new Set(selectedIds());
  const { listed } = useCatalogue.getState();
  const first = listed.findIndex((id) => ids.has(id));
  const levelId = listed.slice(first).find((id) => !ids.has(id)) ?? listed[first - 1] ?? null;
  await loadLevels(levelId === null ? [] : [levelId]);
  const levels = await loaded([...ids]);
  if (levels.length === 0) return;
  const packs = useCatalogue
    .getState()
    .packs.filter(({ levelIds }) => levelIds.some((id) => ids.has(id)));
  const changes = [
    ...packs.map((pack) => without(pack, ids)),
    ...levels.map(({ id }): Change => ({ type: 'deleteLevel', id })),
  ];
  const isOne = levels.length === 1;
  if (!edit(isOne ? 'Delete level' : 'Delete levels', changes, { place: { levelId } })) return;
  notify({
    tone: 'info',
    title: `Moved ${isOne ? `“${titleOf(levels[0])}”` : counted(levels.length, 'level')} to the bin.`,
  });
}
