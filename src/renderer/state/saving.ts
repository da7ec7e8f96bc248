/** Sends edits to the catalogue in order. One that fails stays here, and on screen, until it is saved. */
import { create } from 'zustand';
import { messageOf } from '../../engine/errors.ts';
import type { Change } from '../../ipc/catalogue.ts';
import { call } from '../bridge.ts';
import { learnSummaries } from './catalogue.ts';

export const useSaving = create<{ isSaving: boolean; failure: string | null }>(() => ({
  isSaving: false,
  failure: null,
}));

const retryDelay = 2000;
const unsaved: Change[] = [];
let saved: Promise<void> = Promise.resolve();

/** Settles once the changes, and all before them, are on disk. */
export function save(changes: readonly Change[]): Promise<void> {
  for (const change of changes) unsaved.push(change);
  if (!useSaving.getState().isSaving) saved = drain();
  return saved;
}

export function allSaved(): Promise<void> {
  return saved;
}

async function drain(): Promise<void> {
  useSaving.setState({ isSaving: true });
  while (unsaved.length > 0) {
    const changes = [...unsaved];
    try {
      learnSummaries(await call('catalogue.apply', { changes }));
      unsaved.splice(0, changes.length);
      useSaving.setState({ failure: null });
    } catch (error) {
      useSaving.setState({ failure: messageOf(error) });
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
    }
  }
  useSaving.setState({ isSaving: false });
}
