/**
 * The one rule for work that ends later than it began, be it a gesture or a job: it is applied only
 * if the levels and packs that it read are as they were. Otherwise it is called off, and says so.
 */
import type { Change } from '../../ipc/catalogue.ts';
import type { Level } from '../../kit/level.ts';
import { useCatalogue } from './catalogue.ts';
import { notify } from './notices.ts';

/** Whether the level or the pack with this id has been edited since some moment. */
export type WasEdited = (id: string) => boolean;

let edits = 0;
const lastEditOf = new Map<string, number>();

export function noteEdit(changes: readonly Change[]): void {
  edits++;
  for (const id of changes.flatMap(idsIn)) lastEditOf.set(id, edits);
}

export function idsIn(change: Change): string[] {
  if (change.type === 'putLevel') return [change.level.id];
  if (change.type === 'putPack') return [change.pack.id];
  if (change.type === 'renameLevel') return [change.from, change.to];
  if ('ids' in change) return change.ids;
  return 'id' in change ? [change.id] : [];
}

/** For work that main does on what is stored, of which the window may hold only a part. */
export function watchEdits(): WasEdited {
  const began = edits;
  return (id) => (lastEditOf.get(id) ?? 0) > began;
}

export function callOff(label: string, what: 'level' | 'pack'): void {
  const title = `The ${what} changed meanwhile, so “${label}” was called off.`;
  notify({ tone: 'info', title, topic: 'called off' });
}

/** Work on one level applies while the catalogue still has this very one. If not, it is called off. */
export function stillApplies(label: string, level: Level): boolean {
  const isUnchanged = useCatalogue.getState().levels.get(level.id ?? '') === level;
  if (!isUnchanged) callOff(label, 'level');
  return isUnchanged;
}
