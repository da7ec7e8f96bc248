import { setImmediate } from 'node:timers/promises';
import type { WorkOptions } from '../../host/workers/pool.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { Handlers } from '../window/gate.ts';
import type { Track } from '../window/tickets.ts';
import type { Catalogue } from './catalogue.ts';

type Channels = `levels.${'list' | 'ids' | 'get' | 'facets'}` | 'level.history' | `bin.${string}`;

export function libraryHandlers(
  catalogue: Catalogue,
  track: Track,
): Pick<Handlers, Extract<keyof Handlers, Channels>> {
  return {
    'levels.list': (request) => catalogue.list(request),
    'levels.ids': (request) => catalogue.ids(request),
    'levels.get': ({ ids }) => catalogue.levels(ids),
    'levels.facets': () => catalogue.facets(),
    'level.history': ({ id, ...page }) => catalogue.history(id, page),
    'bin.list': (page) => catalogue.bin.list(page),
    'bin.packs': ({ id }) => catalogue.bin.packsWith(id),
    'bin.empty': ({ ticket }) => track(ticket, (options) => emptyBin(catalogue, options)),
  };
}

/** Other calls are answered between two commits of so many. */
const erasedAtOnce = 200;

/** A level that is deleted meanwhile stays in the bin. */
export async function emptyBin(
  catalogue: Catalogue,
  { signal, onProgress }: WorkOptions,
): Promise<null> {
  const { bin } = catalogue;
  const [total, until = ''] = [bin.count(), bin.latest()];
  for (let done = 0; ; await setImmediate()) {
    if (signal?.aborted) throw new Cancelled();
    const erased = bin.eraseOldest(until, erasedAtOnce);
    if (erased === 0) return null;
    onProgress?.({ done: (done += erased), total });
  }
}
