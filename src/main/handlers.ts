/** Main's side of every channel. It answers a few itself, and hands the rest to the catalogue's thread. */
/// <reference types="electron-vite/node" />
import { basename, dirname } from 'node:path';
import { app, dialog, nativeTheme, type BrowserWindow } from 'electron';
import { WorkerPool } from '../host/workers/pool.ts';
import createWorker from '../host/workers/worker.ts?nodeWorker';
import type { InputOf, OutputOf } from '../ipc/contract.ts';
import type { Preferences } from '../ipc/window.ts';
import type { Analysis } from '../kit/analysis.ts';
import { protocolHandlers } from '../protocol/main/test-bench.ts';
import { LiveLane } from './analysis/live-lane.ts';
import { drawPng, printPdf } from './export/hidden-page.ts';
import type { KindList } from './files/kind-list.ts';
import type { MainCalls, MainChannel, ThreadCalls, ThreadChannel } from './thread/calls.ts';
import createThread from './thread/catalogue-thread.ts?nodeWorker';
import { link } from './thread/link.ts';
import { CloseGuard, watchOver } from './window/close-guard.ts';
import { channels, type Handlers, type Send } from './window/gate.ts';
import { menuBar } from './window/menu.ts';
import { FileDialogs } from './window/file-dialogs.ts';
import { Tickets } from './window/tickets.ts';

export interface Service {
  handlers: Handlers;
  /** Shows the catalogue that the system has named, or says that the app was started again. */
  openNamed(path: string | undefined): void;
  close(): Promise<void>;
}

/** `onFatal` hears of a thread that stops before it has done anything, as the next one would too. */
export function startService(
  window: BrowserWindow,
  firstPath: string | undefined,
  kindList: KindList,
  onFatal: (error: unknown) => void,
): Service {
  const { webContents } = window;
  const send: Send = (event, payload) => {
    if (!window.isDestroyed()) webContents.send(event, payload);
  };
  const closeGuard = new CloseGuard((isClosing) => send('files.leaving', { isClosing }));
  watchOver(window, closeGuard);
  const tickets = new Tickets();
  // A reloaded page numbers its tickets from the start again.
  webContents.on('did-navigate', () => tickets.cancelAll());

  // The level on screen has a worker to itself.
  function startLane(): [WorkerPool, LiveLane] {
    const pool = new WorkerPool({ size: 1, createWorker: () => createWorker({}) });
    const onAnswer = (key: string): void => void thread.hearLiveAnswer(key).catch(console.error);
    return [pool, new LiveLane({ pool, onAnswer })];
  }
  let [livePool, live] = startLane();
  const dialogs = new FileDialogs(dialog, window, app.getPath('userData'));
  let shownPath: string | undefined;
  let hasPageStarted = false;
  const main: MainCalls = {
    send,
    choosePaths: (options) => dialogs.choosePaths(options),
    askWhereToSave: (file) => dialogs.askWhereToSave(file),
    saveFile: (file) => dialogs.saveFile(file),
    printPdf: (ticket, html, paper) =>
      tickets.run(ticket, (signal) => printPdf(html, paper, signal)),
    drawPng,
    liveAnswer: async (key) => live.known(key) ?? live.coming(key),
    mayLeave: () => closeGuard.mayLeave(),
    async show(path) {
      shownPath = path;
      if (!hasPageStarted || window.isDestroyed()) return;
      closeGuard.pageGone();
      webContents.reload();
    },
  };

  let thread: ThreadCalls;
  let retireThread: () => Promise<unknown>;
  /** Calls wait for this, so the page can load while the first catalogue opens. */
  let started: Promise<void>;
  function startThread(begin: () => Promise<void>): void {
    const worker = createThread({ workerData: { userData: app.getPath('userData') } });
    let isRetired = false;
    retireThread = () => ((isRetired = true), worker.terminate());
    thread = link<ThreadCalls>(worker, main, ({ message }) => {
      if (isRetired) return;
      console.error(message);
      // The new thread opens nothing unasked, since the file may have changed meanwhile.
      const report = async (): Promise<void> =>
        shownPath ? thread.reportStop(shownPath, message) : thread.open(firstPath);
      started.then(() => startThread(report)).catch(onFatal);
    });
    thread.analysedFields().then((fields) => (live.analysedFields = fields), console.error);
    started = begin();
  }
  startThread(() => thread.open(firstPath));
  livePool.warm();

  /** A thread cannot forget a kind, so all start again. */
  async function reloadKinds(): Promise<null> {
    if (!(await closeGuard.mayLeave())) return null;
    await kindList.load();
    await Promise.all([thread.close(), livePool.close()]);
    await retireThread();
    [livePool, live] = startLane();
    startThread(() => thread.open(shownPath));
    return null;
  }

  async function ask<C extends ThreadChannel>(channel: C, input: InputOf<C>): Promise<OutputOf<C>> {
    await started;
    return (await thread.answer(channel, input)) as OutputOf<C>;
  }

  function applyLook({ theme, zoom = 1 }: Preferences): void {
    nativeTheme.themeSource = theme;
    webContents.setZoomFactor(zoom);
  }

  const own: Pick<Handlers, MainChannel> & Partial<Handlers> = {
    'level.judge': (json) => live.judge(json),
    'level.analyse': ({ ticket, level }) =>
      tickets.run(ticket, async (signal) => {
        const onPhase = (known: Partial<Analysis>): void =>
          send('analysis.phase', { ticket, known });
        return JSON.stringify(await live.analyse(level, { signal, onPhase }));
      }),
    'files.leave': (answer) => {
      closeGuard.hear(answer);
      return null;
    },
    'kinds.list': () => kindList.listed,
    async 'kinds.add'() {
      const filters = [
        { name: 'A kind, or its package.json', extensions: ['js', 'mjs', 'cjs', 'ts', 'json'] },
      ];
      const [path] = await dialogs.choosePaths({
        title: 'Add a kind. This runs its code',
        filters,
        properties: ['openFile'],
      });
      if (path === undefined) return null;
      await kindList.add(basename(path) === 'package.json' ? dirname(path) : path);
      return reloadKinds();
    },
    'kinds.remove'({ index }) {
      kindList.remove(kindList.listed[index]?.path);
      return reloadKinds();
    },
    'kinds.reload': reloadKinds,
    'file.save': main.saveFile,
    'menu.set': menuBar((id) => send('menu.chosen', { id })),
    ...protocolHandlers({ tickets, send, choosePaths: main.choosePaths }),

    // Both sides have a part in these.
    'files.start': async () => {
      await started;
      hasPageStarted = true;
      closeGuard.pageStarted();
      return ask('files.start', null);
    },
    'catalogue.load': async () => {
      const loaded = await ask('catalogue.load', null);
      applyLook(loaded.preferences);
      return loaded;
    },
    'preferences.set': (preferences) => {
      applyLook(preferences);
      return ask('preferences.set', preferences);
    },
    'work.cancel': ({ ticket }) => {
      tickets.cancel(ticket);
      return ask('work.cancel', { ticket });
    },
  };
  const handed = channels.map((channel) => [
    channel,
    (input: never) => ask(channel as ThreadChannel, input),
  ]);

  return {
    handlers: { ...(Object.fromEntries(handed) as Handlers), ...own },
    openNamed: (path) =>
      path ? void thread.open(path).catch(console.error) : send('files.startedAgain', null),
    async close() {
      tickets.cancelAll();
      await Promise.all([thread.close(), livePool.close()]);
    },
  };
}
