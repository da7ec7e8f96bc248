/** Calls between two threads. They arrive in the order in which they were made. */
import type { MessagePort, Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { errorOf, failureOf } from '../../host/workers/messages.ts';
import { FileFault } from '../catalogue/database-faults.ts';

/** An error loses its class between threads, so it travels as this. */
type Packed = { fault: Pick<FileFault, 'is' | 'message'> } | ReturnType<typeof failureOf>;

const pack = (error: unknown): Packed =>
  error instanceof FileFault
    ? { fault: { is: error.is, message: error.message } }
    : failureOf(error);

const unpack = (packed: Packed): Error =>
  'fault' in packed
    ? Object.assign(new FileFault(packed.fault.is, ''), packed.fault)
    : errorOf(packed);

/**
 * Offers `own` to the other side, and gives its functions, which must all be asynchronous.
 * If the other side is a worker and ends, the calls that it has not answered are rejected.
 */
export function link<Other>(
  port: Worker | MessagePort,
  own: object,
  onEnd?: (cause: Error) => void,
): Other {
  const other = createBirpc(own, {
    post: (message) => port.postMessage(message),
    on: (hear) => void port.on('message', hear),
    serialize: (message: { e?: unknown }) =>
      message.e ? { ...message, e: pack(message.e) } : message,
    deserialize: (message: { e?: Packed }) =>
      message.e ? { ...message, e: unpack(message.e) } : message,
    timeout: -1,
  });
  let cause: string | undefined;
  port.on('error', (error: Error) => (cause = error.message));
  port.on('exit', (status: number) => {
    const error = new Error(`A thread stopped: ${cause ?? `it ended with status ${status}`}`);
    other.$close(error);
    onEnd?.(error);
  });
  return other as Other;
}
