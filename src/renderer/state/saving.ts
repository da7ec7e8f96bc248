/** Sends edits to the catalogue in order. One that fails stays here, and on screen, until it is saved. */
import { create } from 'zustand';
import { InputError, messageOf } from '../../engine/errors.ts';
import type { Change } from '../../ipc/catalogue.ts';
import { call } from '../bridge.ts';
import { forgetRevisions, learnSummaries } from './catalogue.ts';
import { notify } from './notices.ts';

export const useSaving = create<{ isSaving: boolean; failure: string | null }>(() => ({
  isSaving: false,
  failure: null,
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
      forgetRevisions(changes.flatMap((each) => (each.type === 'deleteLevel' ? each.id : [])));
      unsaved.shift();
      useSaving.setState({ failure: null });
    } catch (error) {
      if (error instanceof InputError) {
        // No retry can save it, and it must not hold up the edits behind it.
        unsaved.shift();
        useSaving.setState({ failure: null });
        notify({ tone: 'error', title: 'An edit could not be saved', details: [error.message] });
        continue;
      }
      useSaving.setState({ failure: messageOf(error) });
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
    }
  }
  useSaving.setState({ isSaving: false });
}
