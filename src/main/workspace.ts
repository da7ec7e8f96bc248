/** What the window can ask of an open catalogue: one handler for each channel of the contract. */
/// <reference types="electron-vite/node" />
import { availableParallelism } from 'node:os';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Analysis } from '../engine/analysis.ts';
import { generateLevels } from '../host/generate.ts';
import { WorkerPool } from '../host/pool.ts';
import createWorker from '../host/worker.ts?nodeWorker';
import type { Pack } from '../ipc/catalogue.ts';
import type { Channel } from '../ipc/contract.ts';
import { Analyser } from './analysis/analyser.ts';
import { withHeldStages } from './analysis/held-stages.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import { libraryHandlers } from './catalogue/handlers.ts';
import { exportStoredPack, workshopFieldsOf, type ExportQuestion } from './exporting.ts';
import type { Handlers, Send } from './gate.ts';
import { collectLevels } from './generating.ts';
import { importHandlers } from './importing-handlers.ts';
import { savePicture } from './print/save-picture.ts';
import { campaignHandlers } from './packs/handlers.ts';
import { printBook } from './print/book.ts';
import { protocolHandlers } from './protocol/test-bench.ts';
import { runHandlers } from './runs/handlers.ts';
import { askWhereToSave, saveFile } from './save-file.ts';
import { Tickets, type Track } from './tickets.ts';

/** These outlast any one catalogue, and are answered in `files/handlers.ts`. */
export type DeskChannel = Extract<Channel, `files.${string}` | 'preferences.set' | 'menu.set'>;

export interface Workspace {
  handlers: Omit<Handlers, DeskChannel>;
  close(): Promise<void>;
}

const poolOf = (size: number): WorkerPool =>
  new WorkerPool({ size, createWorker: () => createWorker({}) });

export function openWorkspace(catalogue: Catalogue, window: BrowserWindow): Workspace {
  const send: Send = (event, payload) => {
    if (!window.isDestroyed()) window.webContents.send(event, payload);
  };

  // The level on screen has a worker to itself. Background analysis takes one of the others at most.
  const livePool = poolOf(1);
  const pool = poolOf(Math.max(2, Math.min(8, availableParallelism() - 2)));
  const analyser = new Analyser({
    catalogue,
    live: (level, listener) => livePool.run('analyse', { level }, listener),
    background: (level, listener) => pool.run('analyse', { level }, listener),
    onAnalysed: (levels) => send('levels.analysed', levels),
    onFault: (error) => console.error('A stored level could not be analysed:', error),
  });
  livePool.warm();
  analyser.catchUp();

  const tickets = new Tickets();
  // A reloaded page numbers its tickets from the start again.
  const { webContents } = window;
  const cancelAll = (): void => tickets.cancelAll();
  webContents.on('did-navigate', cancelAll);
  const track: Track = (ticket, work) =>
    tickets.run(ticket, (signal) =>
      work({ signal, onProgress: (progress) => send('work.progress', { ticket, progress }) }),
    );

  const choosePaths = async (options: OpenDialogOptions): Promise<string[]> => {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
    return canceled ? [] : filePaths;
  };
  const askForFolder = async ({ name }: Pack): Promise<string | undefined> => {
    const [folder] = await choosePaths({
      title: `Export "${name}"`,
      buttonLabel: 'Export here',
      properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
    });
    return folder;
  };

  let exportQuestion: ExportQuestion | undefined;

  const handlers: Workspace['handlers'] = {
    'catalogue.load': () => ({
      path: catalogue.path,
      packs: catalogue.packs(),
      preferences: catalogue.preferences(),
    }),
    'catalogue.apply': ({ changes }) => analyser.commit(changes),
    ...libraryHandlers(catalogue, track),
    'level.analyse': ({ ticket, level }) =>
      tickets.run(ticket, (signal) =>
        withHeldStages<Analysis>(
          (onStage) => analyser.analyse(level, { signal, onStage }),
          (known) => send('analysis.stage', { ticket, known }),
        ).then((analysis) => JSON.stringify(analysis)),
      ),
    'level.count': ({ ticket, level }) =>
      track(ticket, async (options) => {
        const { verdict, solutions, summary } = await pool.run(
          'analyse',
          { level, count: true },
          options,
        );
        return { verdict, solutions, summary };
      }),
    'level.advise': ({ ticket, ...request }) =>
      track(ticket, (options) => pool.run('advise', request, options)),
    'level.task': ({ ticket, ...request }) =>
      track(ticket, (options) => pool.run('task', request, options)),
    ...importHandlers({
      catalogue,
      pool,
      track,
      choosePaths,
      exportQuestion: () => exportQuestion,
      onStored: () => analyser.catchUp(),
    }),
    'levels.generate': ({ ticket, ...request }) =>
      track(ticket, (options) => collectLevels(generateLevels(request, pool, options))),
    'level.picture': ({ ticket, ...request }) =>
      track(ticket, (options) => savePicture(request, { ...options, window, pool })),
    'file.save': (request) => saveFile(window, request),
    'pack.export': ({ ticket, packId, target, isAgreed }) =>
      track(ticket, async (options) => {
        const result = await exportStoredPack(packId, target, {
          ...options,
          catalogue,
          pool,
          agreed: isAgreed ? exportQuestion : undefined,
          askForFolder,
          askForFile: (file) => askWhereToSave(window, file),
          printBook,
        });
        exportQuestion = result.is === 'refused' ? { packId, ...result } : undefined;
        return result;
      }),
    'pack.fields': ({ packId }) => workshopFieldsOf(catalogue, packId),
    ...campaignHandlers({ catalogue, pool, track }),
    ...runHandlers({ catalogue, send, choosePaths, save: (file) => saveFile(window, file) }),
    ...protocolHandlers({ tickets, send, choosePaths }),
    'work.cancel': ({ ticket }) => {
      tickets.cancel(ticket);
      return null;
    },
  };

  async function close(): Promise<void> {
    webContents.off('did-navigate', cancelAll);
    analyser.close();
    tickets.cancelAll();
    catalogue.close();
    await Promise.all([livePool.close(), pool.close()]);
  }

  return { handlers, close };
}
