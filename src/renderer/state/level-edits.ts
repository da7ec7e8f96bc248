import { mostStages, stageLimit } from '../../core/pack/layout.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import { titleOf } from '../../ipc/titles.ts';
import type { Level } from '../../kit/level.ts';
import { useCatalogue } from './catalogue.ts';
import { edit } from './history.ts';
import { openLevel } from './loading.ts';
import { notify } from './notices.ts';
import { showView } from './window.ts';

/** Replaces a level that the window holds. An edit that changes nothing leaves no undo step. */
export function editLevel(label: string, level: Level, mergeKey?: string): void {
  const before = useCatalogue.getState().levels.get(level.id ?? '');
  if (!before || JSON.stringify(level) === JSON.stringify(before)) return;
  edit(label, [{ type: 'putLevel', level: level as StoredLevel }], { mergeKey });
}

interface Destination {
  /** The open pack unless given; `null` is none. */
  packId?: string | null;
  /** The stage that they follow; the last unless given. */
  afterId?: string;
}

/** So many come only from main. Adding them and drawing the first would be too long for one task. */
const batchSize = 10;

/** Adds levels to the catalogue and to a pack, and opens the first. Main has found their ids unused. */
export function addLevels(
  label: string,
  levels: readonly Level[],
  { packId = useCatalogue.getState().packId, afterId }: Destination = {},
): boolean {
  const { packs, levels: held } = useCatalogue.getState();
  // Another import may have taken an id since.
  const added = levels.map((level): StoredLevel => ({
    ...level,
    id: level.id === undefined || held.has(level.id) ? crypto.randomUUID() : level.id,
  }));
  const changes = added.map((level): Change => ({ type: 'putLevel', level }));
  let pack = packs.find(({ id }) => id === packId);
  if (pack && pack.levelIds.length + added.length > mostStages) {
    notify({ tone: 'info', title: `The new levels are in All levels, as ${stageLimit}.` });
    pack = undefined;
  }
  if (pack) {
    const cut = pack.levelIds.indexOf(afterId ?? '') + 1 || pack.levelIds.length;
    const { levelIds } = pack;
    const ids = [...levelIds.slice(0, cut), ...added.map(({ id }) => id), ...levelIds.slice(cut)];
    changes.push({ type: 'putPack', pack: { ...pack, levelIds: ids } });
  }
  useCatalogue.setState({ query: '', filter: {} });
  showView('design');
  const place = { packId: pack?.id ?? null };
  const levelId = added[0].id;
  if (added.length < batchSize) return edit(label, changes, { place: { ...place, levelId } });
  if (!edit(label, changes, { place, hasCheckedLevels: true })) return false;
  setTimeout(() => void openLevel(levelId));
  return true;
}

export function duplicateLevel(level: StoredLevel): void {
  addLevels('Duplicate level', [{ ...level, id: undefined, title: `${titleOf(level)} copy` }], {
    afterId: level.id,
  });
}

export function designLevel(id: string): void {
  showView('design');
  void openLevel(id);
}
