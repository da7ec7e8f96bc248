import type { Level } from '../../engine/level.ts';
import { kindNamed } from '../../engine/registry.ts';
import { counted } from '../../engine/words.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import type { Generated } from '../../ipc/packs.ts';
import { currentLevel, currentPack, useCatalogue } from './catalogue.ts';
import { edit } from './history.ts';
import { notify } from './notices.ts';
import { showView } from './window.ts';

export const titleOf = ({ title }: { title?: string }): string => title || 'Untitled';

/** Replaces the open level. An edit that changes nothing leaves no undo step. */
export function editLevel(label: string, level: Level, run?: string): void {
  const before = currentLevel();
  if (!before || level.id !== before.id) return;
  if (JSON.stringify(level) === JSON.stringify(before)) return;
  edit(label, [{ type: 'putLevel', level: level as StoredLevel }], { run });
}

/** Adds levels to the catalogue and to the open pack, and opens the first. An id must be unused. */
export function addLevels(label: string, levels: readonly Level[], afterId?: string): boolean {
  const added = levels.map((level): StoredLevel => ({
    ...level,
    id: level.id ?? crypto.randomUUID(),
  }));
  const changes = added.map((level): Change => ({ type: 'putLevel', level }));
  const pack = currentPack();
  if (pack) {
    const cut = pack.levelIds.indexOf(afterId ?? '') + 1 || pack.levelIds.length;
    const { levelIds } = pack;
    const ids = [...levelIds.slice(0, cut), ...added.map(({ id }) => id), ...levelIds.slice(cut)];
    changes.push({ type: 'putPack', pack: { ...pack, levelIds: ids } });
  }
  useCatalogue.setState({ query: '', filter: {} });
  showView('design');
  return edit(label, changes, { place: { levelId: added[0].id } });
}

export function duplicateLevel(level: StoredLevel): void {
  addLevels(
    'Duplicate level',
    [{ ...level, id: undefined, title: `${titleOf(level)} copy` }],
    level.id,
  );
}

export function addGenerated(made: Generated, request: { seed: string; count: number }): void {
  const levels = made.levels.map((level, index) => ({
    title: `${kindNamed(level.kind).label} ${request.seed} ${index + 1}`,
    ...level,
  }));
  if (levels.length > 0 && !addLevels('Generate levels', levels)) return;
  const title = `Generated ${levels.length} of ${counted(request.count, 'level')}.`;
  if (made.failure !== undefined) notify({ tone: 'error', title, details: [made.failure] });
  else notify({ tone: 'success', title });
}
