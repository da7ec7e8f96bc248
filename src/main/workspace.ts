/** What the window can ask of an open catalogue: one handler for each channel of the contract. */
/// <reference types="electron-vite/node" />
import { availableParallelism } from 'node:os';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { generateLevels } from '../host/generate.ts';
import { WorkerPool } from '../host/workers/pool.ts';
import createWorker from '../host/workers/worker.ts?nodeWorker';
import type { Pack } from '../ipc/catalogue.ts';
import type { Channel } from '../ipc/contract.ts';
import type { Analysis } from '../kit/analysis.ts';
import { protocolHandlers } from '../protocol/main/test-bench.ts';
import { Analyser } from './analysis/analyser.ts';
import { LiveLane } from './analysis/live-lane.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import { libraryHandlers } from './catalogue/handlers.ts';
import { printBook } from './export/book.ts';
import { exportStoredPack, workshopFieldsOf, type ExportQuestion } from './export/packs.ts';
import { savePicture } from './export/save-picture.ts';
import { importHandlers } from './import/handlers.ts';
import { collectLevels } from './packs/generating.ts';
import { campaignHandlers } from './packs/handlers.ts';
import { runHandlers } from './runs/handlers.ts';
import type { Handlers, Send } from './window/gate.ts';
import { askWhereToSave, saveFile } from './window/save-file.ts';
import { Tickets, type Track } from './window/tickets.ts';

/** These outlast any one catalogue, and are answered in `files/handlers.ts`. */
export type SessionChannel = Extract<Channel, `files.${string}` | 'preferences.set' | 'menu.set'>;

export interface Workspace {
  handlers: Omit<Handlers, SessionChannel>;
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
  const live: LiveLane = new LiveLane({
    pool: livePool,
    onAnswer: (key, analysis) => analyser.replaceFailure(key, analysis),
  });
  const analyser = new Analyser({
    catalogue,
    recent: live,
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
    'level.judge': (json) => live.judge(json),
    'level.analyse': ({ ticket, level }) =>
      tickets.run(ticket, async (signal) => {
        const onPhase = (known: Partial<Analysis>): void =>
          send('analysis.phase', { ticket, known });
        return JSON.stringify(await live.analyse(level, { signal, onPhase }));
      }),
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
