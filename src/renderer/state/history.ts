/** One undo history for the whole catalogue: boards, names, tags and pack order alike. */
import { isEqual } from 'es-toolkit';
import { create } from 'zustand';
import { packSchema } from '../../core/pack/settings.ts';
import type { Change, SavedEdit } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { parseWith } from '../../kit/level.ts';
import { idsIn, noteEdit, type WasEdited } from './basis.ts';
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
  moved?: string[];
}

export interface EditOptions {
  /** Where the edit leaves the designer. */
  place?: Partial<Place>;
  /** Edits in a row with the same `mergeKey`, such as the digits of a number, are undone together. */
  mergeKey?: string;
  /** The source entries that it moves, by key, so that the files of those that they pass stay as they are. */
  moved?: string[];
  /** What main has saved already. It comes before the changes, and is undone with them. */
  saved?: SavedEdit;
  /** What has been edited since main was asked for that. Such an edit is saved later, so it stays. */
  wasEdited?: WasEdited;
}

export const useHistory = create<{ done: Entry[]; undone: Entry[] }>(() => ({
  done: [],
  undone: [],
}));

const longestHistory = 1000;
/** How many edits, undos and redos there have been. */
let turns = 0;

/** Shows the changes at once and saves them. Changes that main would refuse change nothing. */
export function edit(label: string, changes: Change[], options: EditOptions = {}): boolean {
  const { place, mergeKey, moved, saved, wasEdited = () => false } = options;
  try {
    changes.forEach(validate);
  } catch (error) {
    reportFailure(error);
    return false;
  }
  const { packId, levelId } = useCatalogue.getState();
  const before: Place = { packId, levelId };
  const after: Place = { ...before, ...place };
  const shown = saved?.forward.filter((change) => !idsIn(change).some(wasEdited));
  const forward = [...(saved?.forward ?? []), ...changes];
  const backward = [...enact(changes, after, shown), ...(saved?.backward ?? [])];
  const entry: Entry = { label, forward, backward, before, after, mergeKey, moved };
  useHistory.setState(({ done }) => {
    const last = done.at(-1);
    const entries =
      last && continues(last, entry)
        ? [...done.slice(0, -1), { ...entry, backward: last.backward, before: last.before }]
        : [...done, entry];
    return { done: entries.slice(-longestHistory), undone: [] };
  });
  return true;
}

/** A merged step keeps only the first way back and the last way forward, so both must cover the same. */
function continues(last: Entry, next: Entry): boolean {
  if (next.mergeKey === undefined || next.mergeKey !== last.mergeKey) return false;
  return isEqual(last.forward.flatMap(idsIn), next.forward.flatMap(idsIn));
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

/** An import that was undone waits in the bin, so it cannot be redone once that is emptied. */
export function forgetUndoneImports(): void {
  useHistory.setState(({ undone }) => ({
    undone: undone.slice(undone.findLastIndex(({ forward }) => restoresLevels(forward)) + 1),
  }));
}

const restoresLevels = (changes: readonly Change[]): boolean =>
  changes.some(({ type }) => type === 'restoreLevels');

function validate(change: Change): void {
  if (change.type === 'putLevel') registry.parseLevel(change.level);
  if (change.type === 'putPack') parseWith(packSchema, change.pack, 'Not a valid pack');
}

/** Shows `saved` and then `changes`, saves `changes`, and gives the inverse of those. */
function enact(changes: Change[], place: Place, saved: Change[] = []): Change[] {
  const state = useCatalogue.getState();
  const { contents, inverse } = applyChanges(applyChanges(state, saved).contents, changes);
  const all = [...saved, ...changes];
  noteEdit(all);
  // A level that only main has can be loaded once it is listed there.
  const isAwaited = restoresLevels(all) && !contents.levels.has(place.levelId ?? '');
  useCatalogue.setState({ ...contents, ...place, ...(isAwaited && { levelId: state.levelId }) });
  // Undoing an import also calls off the opening of its first level.
  const isUnopened =
    !levelOf(useCatalogue.getState()) || changes.some(({ type }) => type === 'binLevels');
  if (!isAwaited && isUnopened) void openLevel(place.levelId);
  const onlyRewritesLevels = [...all, ...inverse].every(({ type }) => type === 'putLevel');
  const keepsList = onlyRewritesLevels && !isNarrowed(state) && state.packId === place.packId;
  const saving = changes.length > 0 ? save(changes) : allSaved();
  const turn = ++turns;
  const open = (): void => {
    const hasMovedOn = turn !== turns || useCatalogue.getState().levelId !== state.levelId;
    if (isAwaited && !hasMovedOn) void openLevel(place.levelId);
  };
  if (saved.length > 0) open();
  else void saving.then(open);
  void saving.then(() => (keepsList ? undefined : refreshList()));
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
