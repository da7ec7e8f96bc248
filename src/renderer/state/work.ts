import { create } from 'zustand';
import type { Progress } from '../../kit/control.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { reportFailure } from './notices.ts';

export interface WorkOptions {
  /** It only looks, so leaving the catalogue may end it without a question. */
  makesNothing?: boolean;
}

export interface Work extends WorkOptions {
  ticket: number;
  label: string;
  progress?: Progress;
  isStopped?: boolean;
}

/** `finishing` counts the edits that wait for an answer from main before they can be made. */
export const useWork = create<{ running: Work[]; finishing: number }>(() => ({
  running: [],
  finishing: 0,
}));

/** Runs an edit that must first load something. The catalogue is not left until it is made. */
export async function finishEdit(make: () => Promise<void>): Promise<void> {
  const count = (by: number): void =>
    useWork.setState(({ finishing }) => ({ finishing: finishing + by }));
  count(1);
  await make().catch(reportFailure);
  count(-1);
}

/** Shows slow work with its progress and a way to stop. Gives `undefined` if it fails or is stopped. */
export async function runWork<T>(
  label: string,
  start: (ticket: number) => Promise<T>,
  options: WorkOptions = {},
): Promise<T | undefined> {
  const ticket = nextTicket();
  useWork.setState(({ running }) => ({ running: [...running, { ticket, label, ...options }] }));
  const stopListening = listen('work.progress', ({ ticket: from, progress }) => {
    if (from !== ticket) return;
    // Main has not heard a stop that came while the work still waited for edits to be saved.
    if (update(ticket, { progress })?.isStopped) cancelWork(ticket);
  });
  try {
    return await start(ticket);
  } catch (error) {
    reportFailure(error);
    return undefined;
  } finally {
    stopListening();
    useWork.setState(({ running }) => ({
      running: running.filter((work) => work.ticket !== ticket),
    }));
  }
}

function update(ticket: number, fields: Partial<Work>): Work | undefined {
  const { running } = useWork.getState();
  const work = running.find((each) => each.ticket === ticket);
  if (work)
    useWork.setState({ running: running.with(running.indexOf(work), { ...work, ...fields }) });
  return work;
}

export function cancelWork(ticket: number): void {
  update(ticket, { isStopped: true });
  void call('work.cancel', { ticket });
}
