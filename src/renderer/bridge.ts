import type { Bridge, Channel, Events, InputOf, OutputOf, Reply } from '../ipc/contract.ts';
import { Cancelled, InputError } from '../kit/errors.ts';

declare global {
  interface Window {
    levelproof: Bridge;
  }
}

/** Calls the main process, and throws what it refuses. */
export async function call<C extends Channel>(channel: C, input: InputOf<C>): Promise<OutputOf<C>> {
  return valueOf(await window.levelproof.call(channel, input));
}

export function valueOf<T>(reply: Reply<T>): T {
  if (reply.ok) return reply.value;
  if (reply.is === 'cancelled') throw new Cancelled();
  throw reply.is === 'refused' ? new InputError(reply.message) : new Error(reply.message);
}

export function listen<E extends keyof Events>(
  event: E,
  listener: (payload: Events[E]) => void,
): () => void {
  return window.levelproof.on(event, listener);
}

let lastTicket = 0;

export function nextTicket(): number {
  return ++lastTicket;
}
