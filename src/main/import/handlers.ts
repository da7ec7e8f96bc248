import { randomUUID } from 'node:crypto';
import type { OpenDialogOptions } from 'electron';
import { streamInputs, streamText } from '../../host/read/inputs.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { ExportQuestion } from '../export/packs.ts';
import type { Handlers } from '../window/gate.ts';
import type { Track } from '../window/tickets.ts';
import { importLevels, type Readings } from './levels.ts';
import type { Offer } from './packs.ts';

interface Context {
  catalogue: Catalogue;
  pool: WorkerPool;
  track: Track;
  choosePaths(options: OpenDialogOptions): Promise<string[]>;
  /** The export that last stopped to ask. */
  exportQuestion(): ExportQuestion | undefined;
}

const progressMilliseconds = 100;
/** An offer holds its levels, and one that is declined is never asked for. */
const mostOldOffers = 20;

export function importHandlers({
  catalogue,
  pool,
  track,
  choosePaths,
  exportQuestion,
}: Context): Pick<Handlers, Extract<keyof Handlers, `import.${string}`>> {
  const offers = new Map<string, Offer>();
  function offer(write: Offer): string {
    const id = randomUUID();
    offers.set(id, write);
    return id;
  }

  function importFrom(
    open: (options: { signal?: AbortSignal; onShare(share: number): void }) => Readings,
    { signal, onProgress }: WorkOptions,
    how: { isPasted?: boolean; changesFor?: string } = {},
  ): Promise<ImportResult> {
    for (const id of [...offers.keys()].slice(0, -mostOldOffers)) offers.delete(id);
    let share = 0;
    let lastReport = -Infinity;
    const report: WorkOptions['onProgress'] = ({ done, total }) => {
      if (performance.now() - lastReport < progressMilliseconds) return;
      lastReport = performance.now();
      if (total !== undefined) return onProgress?.({ done, total });
      // How many levels are to come is guessed from the share of the input that has been read.
      const guess = share > 0 ? Math.max(done, Math.round(done / share)) : undefined;
      onProgress?.({ done, total: guess, note: `${counted(done, 'level')} read` });
    };
    const readings = open({ signal, onShare: (reached) => (share = reached) });
    return importLevels(readings, { catalogue, pool, signal, offer, ...how, onProgress: report });
  }

  const importFiles = (paths: string[], options: WorkOptions): Promise<ImportResult> =>
    importFrom((reading) => streamInputs(paths, pool, reading), options);

  return {
    'import.text': ({ ticket, text }) =>
      track(ticket, (options) =>
        importFrom((reading) => streamText(text, pool, reading), options, { isPasted: true }),
      ),
    'import.files': ({ ticket, isFolder }) =>
      track(ticket, async (options) => {
        const paths = await choosePaths({
          title: isFolder ? 'Import a pack or a folder of levels' : 'Import levels',
          buttonLabel: 'Import',
          properties: [isFolder ? 'openDirectory' : 'openFile', 'multiSelections'],
        });
        return importFiles(paths, options);
      }),
    'import.changes': ({ ticket }) =>
      track(ticket, (options) => {
        const question = exportQuestion();
        if (!question) throw new Cancelled();
        const { path, packId: changesFor } = question;
        return importFrom((reading) => streamInputs([path], pool, reading), options, {
          changesFor,
        });
      }),
    'import.accept': ({ ticket, offer: id }) =>
      track(ticket, async () => {
        const write = offers.get(id);
        if (!write) throw new InputError('That was read too long ago. Import it again.');
        const result = write();
        offers.delete(id);
        return result;
      }),
    'import.dropped': ({ ticket, paths }) =>
      track(ticket, (options) => importFiles(paths, options)),
  };
}
