/** The levels that are selected in the list, and what can be done to all of them at once. */
import { create } from 'zustand';
import { mostStages, stageLimit } from '../../core/pack/layout.ts';
import { titleOf } from '../../core/registry.ts';
import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { counted } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { callOff } from './basis.ts';
import { useCatalogue } from './catalogue.ts';
import { edit } from './history.ts';
import { loadLevels } from './loading.ts';
import { notify, reportFailure } from './notices.ts';
import { withoutStages } from './pack-edits.ts';
import { finishEdit } from './work.ts';

/** Empty while only the open level is selected. */
export const useSelection = create<{ several: readonly string[] }>(() => ({ several: [] }));

/** The whole list, while it has been selected and main has not yet said what is in it. */
let selecting: Promise<readonly string[]> | undefined;

export function select(ids: readonly string[]): void {
  selecting = undefined;
  useSelection.setState({ several: ids.length > 1 ? ids : [] });
}

/** The window lists only the rows that were scrolled to. */
function wholeList(): Promise<string[]> {
  const { packId, query, filter } = useCatalogue.getState();
  return call('levels.ids', { packId, query, filter });
}

export function selectAll(): void {
  select(useCatalogue.getState().listed);
  const asked = (selecting = wholeList());
  asked.then((ids) => selecting === asked && select(ids), reportFailure);
}

function selectedAmong(ids: readonly string[]): string[] {
  const selected = new Set(useSelection.getState().several);
  return ids.filter((id) => selected.has(id));
}

// What has left the list, by an edit or by its analysis, leaves the selection.
useCatalogue.subscribe((now, before) => {
  if (useSelection.getState().several.length === 0) return;
  const isSameList = (['packId', 'query', 'filter'] as const).every((by) => now[by] === before[by]);
  if (now.levelId !== before.levelId || !isSameList) select([]);
  else if (now.listed === before.listed || selecting) return;
  else if (now.listed.length >= now.total && !now.hasMore) select(selectedAmong(now.listed));
  else {
    const asked = useSelection.getState();
    wholeList().then(
      (ids) => useSelection.getState() === asked && select(selectedAmong(ids)),
      reportFailure,
    );
  }
});

function selectedIds(): readonly string[] {
  const { several } = useSelection.getState();
  const { levelId } = useCatalogue.getState();
  return several.length > 0 || levelId === null ? several : [levelId];
}

/** Loads the selected levels, and hands them to `change` as they are once all have come. */
function editSelected(change: (levels: StoredLevel[]) => void): Promise<void> {
  const chosen = selecting ?? selectedIds();
  return finishEdit(async () => {
    const ids = await chosen;
    // The level that follows a deleted one is loaded too, so that the board does not blink.
    const { listed } = useCatalogue.getState();
    const last = listed.indexOf(ids.at(-1) ?? '');
    await loadLevels([...ids, ...listed.slice(Math.max(0, last - 1), last + 2)]);
    const { levels } = useCatalogue.getState();
    change(ids.flatMap((id) => levels.get(id) ?? []));
  });
}

const without = (pack: Pack, ids: readonly string[]): Change => ({
  type: 'putPack',
  pack: withoutStages(pack, ids),
});

export const tagSelected = (tag: string, isAdded: boolean): Promise<void> =>
  editSelected((levels) => tagLevels(levels, tag, isAdded));

/** From the open pack they move; from the list of all levels they are added. */
export function moveSelected({ id }: Pack): Promise<void> {
  const { packId } = useCatalogue.getState();
  return editSelected((levels) =>
    moveLevels(
      levels.map((level) => level.id),
      packId,
      id,
    ),
  );
}

export const deleteSelected = (): Promise<void> => editSelected(deleteLevels);

function tagLevels(levels: readonly StoredLevel[], tag: string, isAdded: boolean): void {
  const changes = levels
    .filter(({ tags = [] }) => tags.includes(tag) !== isAdded)
    .map((level): Change => {
      const others = (level.tags ?? []).filter((each) => each !== tag);
      return { type: 'putLevel', level: { ...level, tags: isAdded ? [...others, tag] : others } };
    });
  if (changes.length > 0 && !edit(isAdded ? 'Add tag' : 'Remove tag', changes)) return;
  const title = `${isAdded ? 'Added' : 'Removed'} the tag “${tag}” on ${counted(changes.length, 'level')}.`;
  notify({ tone: 'success', title });
}

function moveLevels(ids: readonly string[], sourceId: string | null, targetId: string): void {
  const { packs } = useCatalogue.getState();
  const [source, target] = [sourceId, targetId].map((id) => packs.find((pack) => pack.id === id));
  if (!target) return callOff('Move to pack', 'pack');
  const levelIds = [...new Set([...target.levelIds, ...ids])];
  if (levelIds.length > mostStages) {
    const title = `“${target.name}” cannot take ${counted(ids.length, 'level')}: ${stageLimit}.`;
    notify({ tone: 'error', title });
    return;
  }
  const changes: Change[] = [{ type: 'putPack', pack: { ...target, levelIds } }];
  if (source) changes.push(without(source, ids));
  if (!edit('Move to pack', changes)) return;
  notify({
    tone: 'success',
    title: `${source ? 'Moved' : 'Added'} ${counted(ids.length, 'level')} to “${target.name}”.`,
  });
}

function deleteLevels(levels: readonly StoredLevel[]): void {
  if (levels.length === 0) return;
  const ids = new Set(levels.map(({ id }) => id));
  const { listed, levelId: openId } = useCatalogue.getState();
  const first = listed.findIndex((id) => ids.has(id));
  const next = listed.slice(first).find((id) => !ids.has(id)) ?? listed[first - 1] ?? null;
  const levelId = openId !== null && ids.has(openId) ? next : openId;
  const packs = useCatalogue
    .getState()
    .packs.filter(({ levelIds }) => levelIds.some((id) => ids.has(id)));
  const changes = [
    ...packs.map((pack) => without(pack, [...ids])),
    ...levels.map(({ id }): Change => ({ type: 'deleteLevel', id })),
  ];
  const isOne = levels.length === 1;
  if (!edit(isOne ? 'Delete level' : 'Delete levels', changes, { place: { levelId } })) return;
  select([]);
  notify({
    tone: 'info',
    title: `Moved ${isOne ? `“${titleOf(registry, levels[0])}”` : counted(levels.length, 'level')} to the bin.`,
  });
}
