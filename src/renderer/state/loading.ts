/** The window holds only the levels that it has needed. */
import type { Change } from '../../ipc/catalogue.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import type { Contents } from './changes.ts';

export async function loadLevels(ids: readonly string[]): Promise<void> {
  const missing = ids.filter((id) => !useCatalogue.getState().levels.has(id));
  if (missing.length === 0) return;
  const loaded = await call('levels.get', { ids: missing });
  useCatalogue.setState((state) => {
    const levels = new Map(state.levels);
    // An edit made while this was loading is newer than what came back.
    for (const level of loaded) if (!levels.has(level.id)) levels.set(level.id, level);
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
  const ids = changes.flatMap((change) => {
    if (change.type === 'putLevel') return change.level.id;
    return change.type === 'deleteLevel' ? change.id : [];
  });
  const { packs } = await call('catalogue.load', null);
  const stored = await call('levels.get', { ids });
  const levels = new Map(useCatalogue.getState().levels);
  for (const id of ids) levels.delete(id);
  for (const level of stored) levels.set(level.id, level);
  return { packs, levels };
}
