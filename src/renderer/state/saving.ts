/** Sends edits to the catalogue in order. One that fails stays here, and on screen, until it is saved. */
import { create } from 'zustand';
import { binnedBy, type Change } from '../../ipc/catalogue.ts';
import { InputError, messageOf } from '../../kit/errors.ts';
import { call } from '../bridge.ts';
import { notify } from './notices.ts';
import { forgetRevisions, learnSummaries } from './summaries.ts';

interface SavingState {
  isSaving: boolean;
  failure: string | null;
  /** The changes of the last edit that the catalogue would not take. */
  refused: Change[] | null;
}

export const useSaving = create<SavingState>(() => ({
  isSaving: false,
  failure: null,
  refused: null,
}));

const retryDelay = 2000;
const unsaved: Change[][] = [];
let saved: Promise<void> = Promise.resolve();

/** Settles once the changes, and all before them, are on disk. */
export function save(changes: readonly Change[]): Promise<void> {
  unsaved.push([...changes]);
  if (!useSaving.getState().isSaving) saved = drain();
  return saved;
}

export function allSaved(): Promise<void> {
  return saved;
}

export function unsavedEdits(): Change[][] {
  return [...unsaved];
}

async function drain(): Promise<void> {
  useSaving.setState({ isSaving: true });
  while (unsaved.length > 0) {
    try {
      const [changes] = unsaved;
      learnSummaries(await call('catalogue.apply', { changes }));
      forgetRevisions(binnedBy(changes));
      unsaved.shift();
      useSaving.setState({ failure: null });
    } catch (error) {
      if (error instanceof InputError) {
        // No retry can save it, and it must not hold up the edits behind it.
        useSaving.setState({ failure: null, refused: unsaved.shift() });
        notify({ tone: 'error', title: 'An edit could not be saved', details: [error.message] });
        continue;
      }
      useSaving.setState({ failure: messageOf(error) });
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
    }
  }
  useSaving.setState({ isSaving: false });
}
