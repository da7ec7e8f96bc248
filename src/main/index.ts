import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, dialog, ipcMain, nativeTheme, type BrowserWindow } from 'electron';
import starterPack from '../../resources/starter-pack.json';
import { messageOf } from '../engine/errors.ts';
import { modelVersion } from '../engine/rating.ts';
import { catalogueNamedIn } from './catalogue-path.ts';
import { Catalogue } from './catalogue/catalogue.ts';
import { answer, channels, type Gate } from './gate.ts';
import { lockDownProcesses, lockDownSession } from './window/lockdown.ts';
import { builtPageUrl } from './window/page.ts';
import { bringForward, createWindow } from './window/window.ts';
import { openWorkspace } from './workspace.ts';

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const pageUrl = developmentServer ? new URL(developmentServer).href : builtPageUrl;
const namedPath = catalogueNamedIn(process.argv, process.cwd());

function openCatalogue(): Catalogue {
  const path = namedPath ?? join(app.getPath('userData'), 'catalogue.levelproof');
  const catalogue = new Catalogue(path, `${modelVersion}/${app.getVersion()}`);
  if (!namedPath) catalogue.seed(starterPack.id, starterPack.name, starterPack.levels);
  return catalogue;
}

function onSecondStart(window: BrowserWindow, openPath: string, wantedPath?: string): void {
  bringForward(window);
  if (wantedPath === undefined || wantedPath === openPath) return;
  void dialog.showMessageBox(window, {
    message: 'Another catalogue is open.',
    detail: `Quit Levelproof, then open ${wantedPath} again. Your edits are saved.`,
  });
}

async function start(): Promise<void> {
  lockDownProcesses(pageUrl);
  await app.whenReady();
  lockDownSession(pageUrl, join(import.meta.dirname, '../renderer'));
  app.setAboutPanelOptions({ applicationName: 'Levelproof', applicationVersion: app.getVersion() });

  const catalogue = openCatalogue();
  nativeTheme.themeSource = catalogue.preferences().theme;
  const window = createWindow(join(import.meta.dirname, '../preload/index.cjs'));
  const workspace = openWorkspace(catalogue, window);

  const ownFrame: Gate['ownFrame'] = () =>
    window.isDestroyed() ? undefined : window.webContents.mainFrame;
  const gate = { handlers: workspace.handlers, ownFrame, pageUrl };
  for (const channel of channels) {
    ipcMain.handle(channel, (event, payload) => answer(gate, channel, event.senderFrame, payload));
  }

  app.on('second-instance', (_event, args, folder) => {
    if (window.isDestroyed()) return;
    onSecondStart(window, catalogue.path, catalogueNamedIn(args, folder));
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Everything is saved by now, so a worker that is slow to stop is not waited for.
    void Promise.race([workspace.close(), delay(2000)]).finally(() => app.exit());
  });
  // A reload or an early quit interrupts loading, which is no reason to stop.
  window.loadURL(pageUrl).catch(console.error);
}

function refuseToStart(error: unknown): void {
  console.error(messageOf(error));
  dialog.showErrorBox('Levelproof cannot start', messageOf(error));
  app.exit(1);
}

// The lock belongs to the user-data folder.
if (app.requestSingleInstanceLock()) {
  start().catch(refuseToStart);
} else {
  console.error('Levelproof is already running; its window has been brought forward.');
  app.quit();
}
