/**
 * Before the window closes or shows another catalogue, its work has ended or been stopped, and its
 * edits are saved or knowingly given up.
 */
import { create } from 'zustand';
import type { Change } from '../../ipc/catalogue.ts';
import type { Events } from '../../ipc/contract.ts';
import { cancelGestures } from '../../kit/ui/board/pointer.ts';
import { call } from '../bridge.ts';
import { useNotices, type Notice } from '../state/notices.ts';
import { unsavedEdits, useSaving } from '../state/saving.ts';
import { flushSources } from '../state/sources.ts';
import { cancelWork, useWork, type Work } from '../state/work.ts';

export const useLeaving = create(() => ({ isLeaving: false, isStopping: false }));

export const makesSomething = ({ makesNothing }: Work): boolean => !makesNothing;

let hasLeft = false;
let stopWatching: (() => void) | undefined;
/** Unsaved edits that are on their way into a new file, and so hold nothing up. */
let carried: Change[][] = [];

export async function carryEdits(channel: 'files.copy' | 'files.rescue'): Promise<void> {
  // A departure that is waiting leads elsewhere, and would take these edits for safe.
  if (useLeaving.getState().isLeaving) answerLeaving('stay');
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
  cancelGestures();
  // A field that is being typed in commits when it loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  flushSources();
  // The question may have to be answered while a copy is being made.
  document.body.inert = false;
  useLeaving.setState({ isLeaving: true });
  if (!stopWatching) leaveOnceSettled();
}

/** What the work has made so far comes back from main, and is saved before the window goes on. */
export function stopWorkAndLeave(): void {
  useLeaving.setState({ isStopping: true });
  for (const { ticket } of useWork.getState().running) cancelWork(ticket);
}

function leaveOnceSettled(): void {
  const isWorking = (): boolean => useWork.getState().running.some(makesSomething);
  let wasWorking = isWorking();
  const earlier = new Set(useNotices.getState().notices);
  const check = (): void => {
    if (isWorking() || useWork.getState().finishing > 0) return;
    const news = useNotices.getState().notices.filter((notice) => !earlier.has(notice));
    if (wasWorking && !endedWell(news)) return answerLeaving('stay');
    wasWorking = false;
    if (unsavedEdits().every((edit) => carried.includes(edit))) answerLeaving('go');
  };
  // Work hands its result to an edit only after it has ended, so the check waits its turn.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(check);
  };
  const stops = [useSaving.subscribe(checkSoon), useWork.subscribe(checkSoon)];
  stopWatching = () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
  checkSoon();
}

/** Otherwise there is something to read or to answer, which leaving would take away. */
function endedWell(news: readonly Notice[]): boolean {
  if (useLeaving.getState().isStopping) return news.every(({ tone }) => tone !== 'error');
  return news.length > 0 && news.every(({ tone }) => tone === 'success');
}

/** Leaving has failed after all. */
export function comeBack(): void {
  document.body.inert = hasLeft = false;
}

export function answerLeaving(answer: 'go' | 'stay'): void {
  stopWatching?.();
  stopWatching = undefined;
  useLeaving.setState({ isLeaving: false, isStopping: false });
  // An edit made from now on would reach no file.
  document.body.inert = hasLeft = answer === 'go';
  void call('files.leave', answer);
}
