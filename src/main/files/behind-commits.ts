import type { Channel } from '../../ipc/contract.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Handlers } from '../window/gate.ts';

/** The verdict of the level on screen does not depend on what is stored. */
const unhindered: readonly string[] = ['level.analyse'] satisfies Channel[];

/** Makes calls wait, in their order, for a long commit: none sees half of it, or overtakes it. */
export function behindCommits(
  handlers: Handlers,
  current: () => Pick<Catalogue, 'isCommitting' | 'atRest'> | undefined,
): Handlers {
  const waiting = Object.entries(handlers).map(([channel, handle]) => [
    channel,
    async (input: never): Promise<unknown> => {
      while (!unhindered.includes(channel) && current()?.isCommitting) await current()?.atRest();
      return handle(input);
    },
  ]);
  return Object.fromEntries(waiting) as Handlers;
}
