import { join } from 'node:path';
import { app, dialog, ipcMain, nativeTheme } from 'electron';
import starterPack from '../../resources/starter-pack.json';
import { messageOf } from '../engine/errors.ts';
import { catalogueNamedIn } from './catalogue-path.ts';
import { Desk } from './files/desk.ts';
import { deskHandlers } from './files/handlers.ts';
import { Settings } from './files/settings.ts';
import { watchOver } from './files/window-life.ts';
import { answer, channels, type Gate } from './gate.ts';
import { lockDownProcesses, lockDownSession } from './window/lockdown.ts';
import { builtPageUrl } from './window/page.ts';
import { bringForward, createWindow } from './window/window.ts';

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const pageUrl = developmentServer ? new URL(developmentServer).href : builtPageUrl;

let namedPath = catalogueNamedIn(process.argv, process.cwd());
/** macOS names a file, and a second start may, before there is a window to show it. */
let onNamed = (path: string | undefined): void => void (namedPath = path ?? namedPath);

function openFirst(desk: Desk, lastPath: string | undefined): Promise<void> {
  if (namedPath) return desk.open(namedPath, { mayCreate: true });
  if (lastPath) return desk.open(lastPath);
  return desk.open(join(app.getPath('userData'), 'catalogue.levelproof'), {
    mayCreate: true,
    prepare: (catalogue) => catalogue.seed(starterPack.id, starterPack.name, starterPack.levels),
  });
}

async function start(): Promise<void> {
  lockDownProcesses(pageUrl);
  await app.whenReady();
  lockDownSession(pageUrl, join(import.meta.dirname, '../renderer'));
  app.setAboutPanelOptions({ applicationName: 'Levelproof', applicationVersion: app.getVersion() });

  const settings = new Settings(join(app.getPath('userData'), 'settings.json'));
  nativeTheme.themeSource = settings.personal.theme ?? 'system';
  const window = createWindow(join(import.meta.dirname, '../preload/index.cjs'));
  const desk = new Desk(window, settings);
  watchOver(window, desk.departure);

  const ownFrame: Gate['ownFrame'] = () =>
    window.isDestroyed() ? undefined : window.webContents.mainFrame;
  const gate = { handlers: deskHandlers(desk, window, settings), ownFrame, pageUrl };
  for (const channel of channels) {
    ipcMain.handle(channel, (event, payload) => answer(gate, channel, event.senderFrame, payload));
  }

  const opening = openFirst(desk, settings.recent.at(0));
  onNamed = (path) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    if (path) void desk.open(path, { mayCreate: true });
    else desk.send('files.startedAgain', null);
  };
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desk.close().finally(() => app.exit());
  });
  await opening;
  if (window.isDestroyed()) return;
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
  app.on('second-instance', (_event, args, folder) => onNamed(catalogueNamedIn(args, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    onNamed(path);
  });
  start().catch(refuseToStart);
} else {
  console.error('Levelproof is already running; its window has been brought forward.');
  app.quit();
}
