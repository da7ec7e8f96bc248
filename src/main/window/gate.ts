/** The one way in from the window: every call has its sender and its payload checked here. */
import type { z } from 'zod';
import {
  contract,
  type Channel,
  type Events,
  type InputOf,
  type OutputOf,
  type Reply,
} from '../../ipc/contract.ts';
import { Cancelled, InputError, messageOf } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';

export type Handlers = {
  [C in Channel]: (input: InputOf<C>) => OutputOf<C> | Promise<OutputOf<C>>;
};

export type Send = <E extends keyof Events>(event: E, payload: Events[E]) => void;

interface Frame {
  url: string;
}

export interface Gate {
  handlers: Handlers;
  /** The top frame of our window, while there is one. */
  ownFrame(): Frame | undefined;
  pageUrl: string;
}

export const channels = Object.keys(contract) as Channel[];

/** Never rejects. `sender` is `null` for a frame that has gone. */
export async function answer<C extends Channel>(
  gate: Gate,
  channel: C,
  sender: Frame | null,
  payload: unknown,
): Promise<Reply<OutputOf<C>>> {
  try {
    if (sender !== gate.ownFrame() || sender.url.split('#')[0] !== gate.pageUrl) {
      throw new InputError(`"${channel}" was refused: it did not come from the Levelproof window.`);
    }
    const schema: z.ZodType = contract[channel].input;
    const input = parseWith(schema, payload, `Not a valid "${channel}" request`) as InputOf<C>;
    return { ok: true, value: await gate.handlers[channel](input) };
  } catch (error) {
    const message = messageOf(error);
    if (error instanceof Cancelled) return { ok: false, is: 'cancelled', message };
    if (error instanceof InputError) return { ok: false, is: 'refused', message };
    console.error(`${channel} failed:`, error);
    return { ok: false, is: 'failed', message };
  }
}
