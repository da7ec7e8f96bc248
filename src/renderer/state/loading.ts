/** The window holds only the levels that it has needed. */
import { chunk } from 'es-toolkit';
import { binnedBy, type Change, type StoredLevel } from '../../ipc/catalogue.ts';
import { call } from '../bridge.ts';
import { watchEdits } from './basis.ts';
import { useCatalogue } from './catalogue.ts';
import type { Contents } from './changes.ts';
import { unsavedEdits } from './saving.ts';

/** Main answers other calls between two of these. */
const mostAtOnce = 1000;

async function storedLevels(ids: readonly string[]): Promise<StoredLevel[]> {
  const levels: StoredLevel[] = [];
  for (const some of chunk(ids, mostAtOnce)) {
    levels.push(...(await call('levels.get', { ids: some })));
  }
  return levels;
}

export async function loadLevels(ids: readonly string[]): Promise<void> {
  const { levels: held } = useCatalogue.getState();
  const deleted = new Set(binnedBy(unsavedEdits().flat()));
  const missing = ids.filter((id) => !held.has(id) && !deleted.has(id));
  if (missing.length === 0) return;
  const wasEdited = watchEdits();
  const loaded = await storedLevels(missing);
  useCatalogue.setState((state) => {
    const levels = new Map(state.levels);
    for (const level of loaded) {
      // An edit or a deletion made while this was loading is newer than what came back.
      if (!levels.has(level.id) && !wasEdited(level.id)) levels.set(level.id, level);
    }
    return { levels };
  });
}

const wanted = new Set<string>();

/** Rows that scroll into view together share one request. */
export function wantLevel(id: string): void {
  if (wanted.size === 0) {
    queueMicrotask(() => {
      void loadLevels([...wanted]);
      wanted.clear();
    });
  }
  wanted.add(id);
}

let lastOpened: string | null = null;

/** The last level stays on screen until the next is loaded. */
export async function openLevel(levelId: string | null): Promise<void> {
  lastOpened = levelId;
  if (levelId !== null && !useCatalogue.getState().levels.has(levelId)) await loadLevels([levelId]);
  if (lastOpened === levelId) useCatalogue.setState({ levelId });
}

/** The window's contents, with all that the changes touch as the catalogue has it. */
export async function contentsWithout(changes: readonly Change[]): Promise<Contents> {
  const putIds = changes.flatMap((change) => (change.type === 'putLevel' ? change.level.id : []));
  const ids = [...putIds, ...binnedBy(changes)];
  const { packs } = await call('catalogue.load', null);
  const stored = await storedLevels(ids);
  const levels = new Map(useCatalogue.getState().levels);
  for (const id of ids) levels.delete(id);
  for (const level of stored) levels.set(level.id, level);
  return { packs, levels };
}
