import type { Level } from '../../engine/level.ts';
import { kindNamed } from '../../engine/registry.ts';
import { counted } from '../../engine/words.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import type { Generated } from '../../ipc/packs.ts';
import { currentLevel, useCatalogue } from './catalogue.ts';
import { edit } from './history.ts';
import { notify } from './notices.ts';
import { showView } from './window.ts';

/** Levels with no title are told apart by the end of their id. */
export function titleOf({ title, id }: { title?: string; id?: string }): string {
  return title || (id ? `Untitled ${id.slice(-4)}` : 'Untitled');
}

/** Replaces the open level. An edit that changes nothing leaves no undo step. */
export function editLevel(label: string, level: Level, run?: string): void {
  const before = currentLevel();
  if (!before || level.id !== before.id) return;
  if (JSON.stringify(level) === JSON.stringify(before)) return;
  edit(label, [{ type: 'putLevel', level: level as StoredLevel }], { run });
}

interface Destination {
  /** The open pack unless given; `null` is none. */
  packId?: string | null;
  /** The stage that they follow; the last unless given. */
  afterId?: string;
}

/** Adds levels to the catalogue and to a pack, and opens the first. An id must be unused. */
export function addLevels(
  label: string,
  levels: readonly Level[],
  { packId = useCatalogue.getState().packId, afterId }: Destination = {},
): boolean {
  const added = levels.map((level): StoredLevel => ({
    ...level,
    id: level.id ?? crypto.randomUUID(),
  }));
  const changes = added.map((level): Change => ({ type: 'putLevel', level }));
  const pack = useCatalogue.getState().packs.find(({ id }) => id === packId);
  if (pack) {
    const cut = pack.levelIds.indexOf(afterId ?? '') + 1 || pack.levelIds.length;
    const { levelIds } = pack;
    const ids = [...levelIds.slice(0, cut), ...added.map(({ id }) => id), ...levelIds.slice(cut)];
    changes.push({ type: 'putPack', pack: { ...pack, levelIds: ids } });
  }
  useCatalogue.setState({ query: '', filter: {} });
  showView('design');
  return edit(label, changes, { place: { packId: pack?.id ?? null, levelId: added[0].id } });
}

export function duplicateLevel(level: StoredLevel): void {
  addLevels('Duplicate level', [{ ...level, id: undefined, title: `${titleOf(level)} copy` }], {
    afterId: level.id,
  });
}

/** They go to the pack that they were asked for, though another may be open by now. */
export function addGenerated(
  made: Generated,
  request: { packId: string | null; seed: string; count: number },
): void {
  const { packs, total } = useCatalogue.getState();
  const before = packs.find(({ id }) => id === request.packId)?.levelIds.length ?? total;
  const levels = made.levels.map((level, index) => ({
    title: `${kindNamed(level.kind).label} no. ${before + index + 1}`,
    ...level,
  }));
  if (levels.length > 0 && !addLevels('Generate levels', levels, { packId: request.packId }))
    return;
  const title = `Generated ${levels.length} of ${counted(request.count, 'level')}, with the seed “${request.seed}”.`;
  if (made.failure !== undefined) notify({ tone: 'error', title, details: [made.failure] });
  else notify({ tone: 'success', title });
}
