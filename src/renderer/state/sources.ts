/** Keeps linked packs and their source folders alike: after each edit, and whenever a folder changes. */
import { debounce, union } from 'es-toolkit';
import { create } from 'zustand';
import { titleOf } from '../../core/registry.ts';
import type { Choice } from '../../core/source/merge.ts';
import type { Change } from '../../ipc/catalogue.ts';
import type { SyncResult } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import { call, listen } from '../bridge.ts';
import { idsIn, watchEdits } from './basis.ts';
import { useCatalogue } from './catalogue.ts';
import { edit, useHistory } from './history.ts';
import { designLevel } from './level-edits.ts';
import { openPack } from './listing.ts';
import { loadLevels } from './loading.ts';
import { dismissTopic, notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { showView } from './window.ts';
import { finishEdit } from './work.ts';

export type Conflicts = Extract<SyncResult, { is: 'conflicts' }>['conflicts'];
type SyncState =
  | { is: 'synced' | 'syncing' }
  /** The last sync was undone, so nothing moves until the designer asks. */
  | { is: 'paused' }
  | { is: 'failed'; message: string }
  | { is: 'conflicts'; conflicts: Conflicts };

interface Sources {
  /** Both are by pack id. */
  folders: ReadonlyMap<string, string>;
  states: ReadonlyMap<string, SyncState>;
  /** The pack whose conflicts are being shown. */
  asking: string | null;
}

export const useSources = create<Sources>(() => ({
  folders: new Map(),
  states: new Map(),
  asking: null,
}));

const label = 'Sync with the source folder';
const failureTopic = 'sync failure';
const quietTime = 600;
/** By pack id: the keys of what was moved since its folder was last written. */
const moves = new Map<string, string[]>();
let lastRound = Promise.resolve();

const stateOf = (packId: string): SyncState | undefined => useSources.getState().states.get(packId);
const setState = (packId: string, state: SyncState): void =>
  useSources.setState(({ states }) => ({ states: new Map(states).set(packId, state) }));

const isPaused = (packId: string): boolean => stateOf(packId)?.is === 'paused';

function inTurn(round: () => Promise<void>): Promise<void> {
  return (lastRound = lastRound.then(() => finishEdit(round)));
}

export function syncNow(packId: string, choices: [string, Choice][] = []): Promise<void> {
  return inTurn(() => sync(packId, choices));
}

async function sync(packId: string, choices: [string, Choice][]): Promise<void> {
  const before = stateOf(packId);
  setState(packId, { is: 'syncing' });
  try {
    const result = await settle(packId, choices);
    if (isPaused(packId)) return;
    setState(packId, result);
    dismissTopic(failureTopic);
    const isNews = JSON.stringify(result) !== JSON.stringify(before);
    if (result.is === 'conflicts' && isNews) useSources.setState({ asking: packId });
  } catch (error) {
    if (error instanceof Cancelled || isPaused(packId)) return;
    const message = messageOf(error);
    setState(packId, { is: 'failed', message });
    if (before?.is === 'failed' && before.message === message) return;
    notify({
      tone: 'error',
      title: 'The source folder was not synced',
      details: message.split('\n'),
      topic: failureTopic,
    });
  }
}

/** Takes in what is new, and goes on until the folder has been written. An edit meanwhile starts a round again. */
async function settle(packId: string, choices: [string, Choice][]): Promise<SyncState> {
  for (;;) {
    await allSaved();
    if (isPaused(packId)) return { is: 'paused' };
    const wasEdited = watchEdits();
    const moved = moves.get(packId);
    const result = await call('source.sync', { packId, choices, moved });
    if (result.is === 'synced' && moves.get(packId) === moved) moves.delete(packId);
    if (result.is !== 'incoming') return result;
    const ids = result.changes.flatMap(idsIn);
    await loadLevels(ids);
    if (isPaused(packId) || ids.some(wasEdited)) continue;
    if (!takeIn(packId, result)) throw new Error('Its changes are not valid.');
  }
}

function takeIn(
  packId: string,
  { changes, handEdited }: Extract<SyncResult, { is: 'incoming' }>,
): boolean {
  const { packs, levelId } = useCatalogue.getState();
  const count = (type: Change['type']): number => changes.filter((it) => it.type === type).length;
  const first =
    changes.flatMap((it) => (it.type === 'putPack' ? it.pack.levelIds : [])).at(0) ?? null;
  const isGone = changes.some((it) => it.type === 'deleteLevel' && it.id === levelId);
  const isNew = !packs.some(({ id }) => id === packId);
  const renamed = changes.find((it) => it.type === 'renameLevel' && it.from === levelId);
  const place = {
    ...(isNew && { packId }),
    ...((isNew || isGone) && { levelId: first }),
    ...(renamed?.type === 'renameLevel' && { levelId: renamed.to }),
  };
  if (!edit(label, changes, { place })) return false;
  const news = [
    count('putLevel') > 0 && `${counted(count('putLevel'), 'level')} new or changed`,
    count('deleteLevel') > 0 && `${counted(count('deleteLevel'), 'level')} removed`,
  ].filter(Boolean);
  notify({
    tone: 'success',
    title: `Took in the source folder's changes: ${news.join(', ') || 'its stages or settings'}.`,
    topic: 'sync',
  });
  if (handEdited.length > 0) tellOfHandEdits(handEdited);
  return true;
}

function tellOfHandEdits(ids: string[]): void {
  const { levels } = useCatalogue.getState();
  notify({
    tone: 'info',
    title: `${counted(ids.length, 'board was', 'boards were')} changed outside Levelproof`,
    details: ['Git can blend an edit by hand with another edit, so look at the result.'],
    links: ids.flatMap((id) => {
      const level = levels.get(id);
      return level ? { label: titleOf(registry, level), run: () => designLevel(id) } : [];
    }),
  });
}

async function learnLinks(): Promise<void> {
  useSources.setState({ folders: new Map(Object.entries(await call('source.links', null))) });
}

/** With no pack, it opens the one that the folder holds. */
export function linkSource(packId: string | null): Promise<void> {
  return finishEdit(async () => {
    const id = await call('source.link', { packId });
    if (id === null) return;
    await learnLinks();
    showView('pack');
    await syncNow(id);
    if (useCatalogue.getState().packs.some((pack) => pack.id === id)) await openPack(id);
  });
}

export async function unlinkSource(packId: string): Promise<void> {
  await call('source.unlink', { packId });
  await learnLinks();
}

function syncUnasked(packIds: Iterable<string> = useSources.getState().folders.keys()): void {
  for (const id of packIds) {
    // An undo may come while this waits for its turn.
    void inTurn(async () => {
      const { packs } = useCatalogue.getState();
      if (!isPaused(id) && packs.some((pack) => pack.id === id)) await sync(id, []);
    });
  }
}

const afterEdits = debounce(() => syncUnasked(), quietTime);

/** Before the catalogue is left, so that the folder has its last edits. */
export const flushSources = (): void => afterEdits.flush();

export async function followSources(): Promise<void> {
  listen('source.changed', ({ packId }) => syncUnasked([packId]));
  // A folder that was missing has no watcher, and is mostly put back from another window.
  window.addEventListener('focus', () =>
    syncUnasked(
      [...useSources.getState().folders.keys()].filter((id) => stateOf(id)?.is === 'failed'),
    ),
  );
  useHistory.subscribe((now, before) => {
    const undone = now.undone.length > before.undone.length ? now.undone.at(-1) : undefined;
    const redone = now.done.at(-1) === before.undone.at(-1) ? now.done.at(-1) : undefined;
    for (const change of (undone ?? redone)?.forward ?? []) {
      if (change.type === 'putBase') setState(change.packId, { is: undone ? 'paused' : 'syncing' });
    }
    const { moved, forward = [] } = undone ?? now.done.at(-1) ?? {};
    for (const change of forward) {
      if (moved && change.type === 'putPack')
        moves.set(change.pack.id, union(moves.get(change.pack.id) ?? [], moved));
    }
    if (useSources.getState().folders.size > 0) afterEdits();
  });
  await learnLinks();
  syncUnasked();
}
