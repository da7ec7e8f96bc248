/** What the window can ask of an open catalogue: one handler for each channel of the contract. */
/// <reference types="electron-vite/node" />
import { availableParallelism } from 'node:os';
import { fieldFaultsOf, fieldsCarriedBy } from '../../core/pack/field-types.ts';
import { WorkerPool } from '../../host/workers/pool.ts';
import createWorker from '../../host/workers/worker.ts?nodeWorker';
import type { Pack } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { Analyser } from '../analysis/analyser.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { libraryHandlers } from '../catalogue/handlers.ts';
import { printBook } from '../export/book.ts';
import { exportStoredPack, workshopFieldsOf, type ExportQuestion } from '../export/packs.ts';
import { savePicture } from '../export/save-picture.ts';
import { importHandlers } from '../import/handlers.ts';
import { campaignHandlers } from '../packs/handlers.ts';
import { changesSince } from '../packs/releases.ts';
import { sourceHandlers, type SourceLinks } from '../packs/sources.ts';
import { runHandlers } from '../runs/handlers.ts';
import type { Handlers } from '../window/gate.ts';
import { Tickets, type Track } from '../window/tickets.ts';
import type { MainCalls, ThreadChannel } from './calls.ts';

/** These outlast any one catalogue, and are answered in `files/handlers.ts`. */
export type SessionChannel = Extract<ThreadChannel, `files.${string}` | 'preferences.set'>;

export interface Workspace {
  handlers: Pick<Handlers, Exclude<ThreadChannel, SessionChannel>>;
  hearLiveAnswer(key: string): Promise<void>;
  cancelWork(): void;
  close(): Promise<void>;
}

export function openWorkspace(
  catalogue: Catalogue,
  main: MainCalls,
  links: SourceLinks,
): Workspace {
  const { send, choosePaths } = main;
  // Background analysis takes one of these at most.
  const size = Math.max(2, Math.min(8, availableParallelism() - 2));
  const pool = new WorkerPool({ size, createWorker: () => createWorker({}) });
  const analyser = new Analyser({
    catalogue,
    liveAnswer: main.liveAnswer,
    background: (level, listener) => pool.run('analyse', { level }, listener),
    onAnalysed: (levels) => send('levels.analysed', levels),
    onFault: (error) => console.error('A stored level could not be analysed:', error),
  });
  analyser.catchUp();

  const tickets = new Tickets();
  const track: Track = (ticket, work) =>
    tickets.run(ticket, (signal) =>
      work({ signal, onProgress: (progress) => send('work.progress', { ticket, progress }) }),
    );

  /** For work that adds levels, which then wait for their analysis. */
  const trackAdding: Track = (ticket, work) =>
    track(ticket, work).finally(() => analyser.catchUp());

  const askForFolder = async ({ name }: Pack): Promise<string | undefined> => {
    const [folder] = await choosePaths({
      title: `Export "${name}"`,
      buttonLabel: 'Export here',
      properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
    });
    return folder;
  };

  let exportQuestion: ExportQuestion | undefined;

  const sources = sourceHandlers({ catalogue, pool, links, send, choosePaths });

  const handlers: Workspace['handlers'] = {
    ...sources.handlers,
    'catalogue.load': () => ({
      path: catalogue.path,
      packs: catalogue.packs(),
      preferences: catalogue.preferences(),
    }),
    'catalogue.apply': ({ changes }) => analyser.commit(changes),
    ...libraryHandlers(catalogue, track),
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
    'level.lesson': (request) => pool.run('lesson', request),
    'level.task': ({ ticket, ...request }) =>
      track(ticket, (options) => pool.run('task', request, options)),
    ...importHandlers({
      catalogue,
      pool,
      track: trackAdding,
      choosePaths,
      exportQuestion: () => exportQuestion,
    }),
    'level.picture': ({ ticket, ...request }) =>
      track(ticket, (options) => savePicture(request, { ...options, main, pool })),
    'pack.export': ({ ticket, packId, target, isAgreed, ...wishes }) =>
      track(ticket, async (options) => {
        const result = await exportStoredPack(packId, target, {
          ...options,
          ...wishes,
          catalogue,
          pool,
          agreed: isAgreed ? exportQuestion : undefined,
          askForFolder,
          askForFile: main.askWhereToSave,
          printBook: (folder, book, work) =>
            printBook(folder, book, work, (html) => main.printPdf(ticket, html, book.paper)),
        });
        exportQuestion = result.is === 'refused' ? { packId, ...result } : undefined;
        return result;
      }),
    'pack.releases': ({ packId }) => catalogue.packRecords.releases(packId),
    'pack.changes': ({ packId, release }) => changesSince(catalogue, packId, release),
    'pack.carried': ({ packId }) =>
      fieldsCarriedBy(registry, catalogue.levels(catalogue.pack(packId).levelIds)),
    'pack.misfits'({ packId }) {
      const { levelIds, fields } = catalogue.pack(packId);
      return catalogue
        .levels(levelIds)
        .filter((it) => fieldFaultsOf(it, fields).length > 0)
        .map(({ id }) => id);
    },
    'level.hasShipped': ({ id }) => catalogue.packRecords.hasShipped(id),
    'level.hasId': ({ id }) => catalogue.hasId(id),
    'pack.fields': ({ packId }) => workshopFieldsOf(catalogue, packId),
    ...campaignHandlers({
      catalogue,
      pool,
      track: trackAdding,
      onCandidate: (ticket, candidate) => send('candidates.found', { ticket, candidate }),
    }),
    ...runHandlers({ catalogue, send, choosePaths, save: main.saveFile }),
    'work.cancel': ({ ticket }) => {
      tickets.cancel(ticket);
      return null;
    },
  };

  async function close(): Promise<void> {
    sources.close();
    analyser.close();
    tickets.cancelAll();
    catalogue.close();
    await pool.close();
  }

  return {
    handlers,
    hearLiveAnswer: (key) => analyser.replaceFailure(key),
    cancelWork: () => tickets.cancelAll(),
    close,
  };
}
