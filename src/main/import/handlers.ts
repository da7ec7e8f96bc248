import type { OpenDialogOptions } from 'electron';
import { streamInputs, streamText } from '../../host/read/inputs.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import { Cancelled } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { ExportQuestion } from '../export/packs.ts';
import type { Handlers } from '../window/gate.ts';
import type { Track } from '../window/tickets.ts';
import type { Readings } from './levels.ts';
import { importWithPacks } from './packs.ts';
import { withoutRunsFiles } from './runs-files.ts';

interface Context {
  catalogue: Catalogue;
  pool: WorkerPool;
  track: Track;
  choosePaths(options: OpenDialogOptions): Promise<string[]>;
  /** The export that last stopped to ask. */
  exportQuestion(): ExportQuestion | undefined;
  /** Levels have been written that the window did not send. */
  onStored(): void;
}

const progressMilliseconds = 100;

export function importHandlers({
  catalogue,
  pool,
  track,
  choosePaths,
  exportQuestion,
  onStored,
}: Context): Pick<Handlers, Extract<keyof Handlers, `import.${string}`>> {
  async function importFrom(
    open: (options: { signal?: AbortSignal; onShare(share: number): void }) => Readings,
    { signal, onProgress }: WorkOptions,
    how: { isPasted?: boolean; changesFor?: string } = {},
  ): Promise<ImportResult> {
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
    const context = { catalogue, pool, signal, ...how, onProgress: report };
    const result = await importWithPacks(readings, context);
    if (result.stored) onStored();
    return result;
  }

  async function importFiles(given: string[], options: WorkOptions): Promise<ImportResult> {
    const { paths, failures } = withoutRunsFiles(given);
    const result = await importFrom((reading) => streamInputs(paths, pool, reading), options);
    return { ...result, failures: [...failures, ...result.failures] };
  }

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
    'import.dropped': ({ ticket, paths }) =>
      track(ticket, (options) => importFiles(paths, options)),
  };
}
