/** One undo history for the whole catalogue: boards, names, tags and pack order alike. */
import { create } from 'zustand';
import { packSchema, type Change } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { parseWith } from '../../kit/level.ts';
import { noteEdit } from './basis.ts';
import { isNarrowed, levelOf, useCatalogue, type Place } from './catalogue.ts';
import { applyChanges } from './changes.ts';
import { refreshList } from './listing.ts';
import { contentsWithout, openLevel } from './loading.ts';
import { reportFailure } from './notices.ts';
import { allSaved, save, useSaving } from './saving.ts';

interface Entry {
  label: string;
  forward: Change[];
  backward: Change[];
  before: Place;
  after: Place;
  mergeKey?: string;
}

export interface EditOptions {
  /** Where the edit leaves the designer. */
  place?: Partial<Place>;
  /** Edits in a row with the same `mergeKey`, such as the digits of a number, are undone together. */
  mergeKey?: string;
  /** Its levels come from main, which has checked them. */
  hasCheckedLevels?: boolean;
}

export const useHistory = create<{ done: Entry[]; undone: Entry[] }>(() => ({
  done: [],
  undone: [],
}));

const longestHistory = 1000;

/** Shows the changes at once and saves them. Changes that main would refuse change nothing. */
export function edit(label: string, forward: Change[], options: EditOptions = {}): boolean {
  const { place, mergeKey, hasCheckedLevels } = options;
  try {
    forward.filter(({ type }) => type !== 'putLevel' || !hasCheckedLevels).forEach(validate);
  } catch (error) {
    reportFailure(error);
    return false;
  }
  const { packId, levelId } = useCatalogue.getState();
  const before: Place = { packId, levelId };
  const after: Place = { ...before, ...place };
  const entry: Entry = { label, forward, backward: enact(forward, after), before, after, mergeKey };
  useHistory.setState(({ done }) => {
    const last = done.at(-1);
    const entries =
      mergeKey !== undefined && last?.mergeKey === mergeKey
        ? [...done.slice(0, -1), { ...entry, backward: last.backward, before: last.before }]
        : [...done, entry];
    return { done: entries.slice(-longestHistory), undone: [] };
  });
  return true;
}

export function undo(): void {
  const { done, undone } = useHistory.getState();
  const entry = done.at(-1);
  if (!entry) return;
  useHistory.setState({ done: done.slice(0, -1), undone: [...undone, entry] });
  enact(entry.backward, entry.before);
}

export function redo(): void {
  const { done, undone } = useHistory.getState();
  const entry = undone.at(-1);
  if (!entry) return;
  useHistory.setState({ done: [...done, entry], undone: undone.slice(0, -1) });
  enact(entry.forward, entry.after);
}

function validate(change: Change): void {
  if (change.type === 'putLevel') registry.parseLevel(change.level);
  if (change.type === 'putPack') parseWith(packSchema, change.pack, 'Not a valid pack');
}

function enact(changes: Change[], place: Place): Change[] {
  const state = useCatalogue.getState();
  const { contents, inverse } = applyChanges(state, changes);
  noteEdit(changes);
  useCatalogue.setState({ ...contents, ...place });
  if (!levelOf(useCatalogue.getState())) void openLevel(place.levelId);
  const onlyRewritesLevels = [...changes, ...inverse].every(({ type }) => type === 'putLevel');
  const keepsList = onlyRewritesLevels && !isNarrowed(state) && state.packId === place.packId;
  void save(changes).then(() => (keepsList ? undefined : refreshList()));
  return inverse;
}

/** What was not saved must not stay on screen as if it were, nor be built on by undo. */
async function takeBack(refused: readonly Change[]): Promise<void> {
  const saved = allSaved();
  await saved;
  const contents = await contentsWithout(refused);
  if (allSaved() !== saved) return takeBack(refused);
  noteEdit(refused);
  useCatalogue.setState(contents);
  useHistory.setState({ done: [], undone: [] });
  await refreshList();
}

useSaving.subscribe(({ refused }, before) => {
  const isNew = refused !== null && refused !== before.refused;
  if (isNew && refused.some(({ type }) => type !== 'putRun')) void takeBack(refused);
});
