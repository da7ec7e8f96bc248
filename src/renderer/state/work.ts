import { create } from 'zustand';
import type { Progress } from '../../engine/control.ts';
import { call, listen, nextTicket } from '../bridge.ts';
import { reportFailure } from './notices.ts';

export interface Work {
  ticket: number;
  label: string;
  progress?: Progress;
}

export const useWork = create<{ running: Work[] }>(() => ({ running: [] }));

/** Shows slow work with its progress and a way to stop. Gives `undefined` if it fails or is stopped. */
export async function runWork<T>(
  label: string,
  start: (ticket: number) => Promise<T>,
): Promise<T | undefined> {
  const ticket = nextTicket();
  useWork.setState(({ running }) => ({ running: [...running, { ticket, label }] }));
  const stopListening = listen('work.progress', ({ ticket: from, progress }) => {
    if (from !== ticket) return;
    useWork.setState(({ running }) => ({
      running: running.map((work) => (work.ticket === ticket ? { ...work, progress } : work)),
    }));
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

export function cancelWork(ticket: number): void {
  void call('work.cancel', { ticket });
}
