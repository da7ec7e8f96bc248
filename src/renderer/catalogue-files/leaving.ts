/** Before the window closes or shows another catalogue, its edits are saved or knowingly given up. */
import { create } from 'zustand';
import type { Change } from '../../ipc/catalogue.ts';
import type { Events } from '../../ipc/contract.ts';
import { call } from '../bridge.ts';
import { unsavedEdits, useSaving } from '../state/saving.ts';

export const useLeaving = create<{ isLeaving: boolean }>(() => ({ isLeaving: false }));

let hasLeft = false;
let stopWatching: (() => void) | undefined;
/** Unsaved edits that are on their way into a new file, and so hold nothing up. */
let carried: Change[][] = [];

export async function carryEdits(channel: 'files.copy' | 'files.rescue'): Promise<void> {
  carried = unsavedEdits();
  document.body.inert = true;
  try {
    await call(channel, { edits: carried });
  } finally {
    carried = [];
    document.body.inert = hasLeft;
  }
}

export function prepareToLeave({ isClosing }: Events['files.leaving']): void {
  if (isClosing) carried = [];
  void call('files.leave', 'wait');
  // A field that is being typed in commits when it loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // The question may have to be answered while a copy is being made.
  document.body.inert = false;
  useLeaving.setState({ isLeaving: true });
  const goOnceSaved = (): void => {
    if (unsavedEdits().every((edit) => carried.includes(edit))) answerLeaving('go');
  };
  stopWatching ??= useSaving.subscribe(goOnceSaved);
  goOnceSaved();
}

/** Leaving has failed after all. */
export function comeBack(): void {
  document.body.inert = hasLeft = false;
}

export function answerLeaving(answer: 'go' | 'stay'): void {
  stopWatching?.();
  stopWatching = undefined;
  useLeaving.setState({ isLeaving: false });
  // An edit made from now on would reach no file.
  document.body.inert = hasLeft = answer === 'go';
  void call('files.leave', answer);
}
