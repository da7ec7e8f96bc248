import type { WorkOptions } from '../../host/workers/pool.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';

/** Runs work under a ticket, and sends its progress to the window. */
export type Track = <T>(ticket: number, work: (options: WorkOptions) => Promise<T>) => Promise<T>;

/** The slow work that the window has asked for, by the numbers it gave. */
export class Tickets {
  readonly #running = new Map<number, AbortController>();

  async run<Result>(
    ticket: number,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    if (this.#running.has(ticket)) throw new InputError(`Ticket ${ticket} is already in use.`);
    const controller = new AbortController();
    this.#running.set(ticket, controller);
    try {
      return await work(controller.signal);
    } finally {
      if (this.#running.get(ticket) === controller) this.#running.delete(ticket);
    }
  }

  /** Work that has already ended is no fault. */
  cancel(ticket: number): void {
    this.#running.get(ticket)?.abort(new Cancelled());
    this.#running.delete(ticket);
  }

  cancelAll(): void {
    for (const ticket of this.#running.keys()) this.cancel(ticket);
  }
}
