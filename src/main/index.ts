import { join } from 'node:path';
import { app, dialog, ipcMain, nativeTheme } from 'electron';
import starterPack from '../../resources/starter-pack.json';
import { messageOf } from '../kit/errors.ts';
import { catalogueNamedIn } from './files/catalogue-path.ts';
import { CatalogueSession } from './files/catalogue-session.ts';
import { sessionHandlers } from './files/handlers.ts';
import { Settings } from './files/settings.ts';
import { watchOver } from './files/window-life.ts';
import { answer, channels, type Gate } from './window/gate.ts';
import { lockDownProcesses, lockDownSession } from './window/lockdown.ts';
import { builtPageUrl } from './window/page.ts';
import { bringForward, createWindow } from './window/window.ts';

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const pageUrl = developmentServer ? new URL(developmentServer).href : builtPageUrl;

let namedPath = catalogueNamedIn(process.argv, process.cwd());
/** macOS names a file, and a second start may, before there is a window to show it. */
let onNamed = (path: string | undefined): void => void (namedPath = path ?? namedPath);

function openFirst(session: CatalogueSession, lastPath: string | undefined): Promise<void> {
  if (namedPath) return session.open(namedPath, { mayCreate: true });
  if (lastPath) return session.open(lastPath);
  return session.open(join(app.getPath('userData'), 'catalogue.levelproof'), {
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
  const session = new CatalogueSession(window, settings);
  watchOver(window, session.closeGuard);

  const ownFrame: Gate['ownFrame'] = () =>
    window.isDestroyed() ? undefined : window.webContents.mainFrame;
  const gate = { handlers: sessionHandlers(session, window, settings), ownFrame, pageUrl };
  for (const channel of channels) {
    ipcMain.handle(channel, (event, payload) => answer(gate, channel, event.senderFrame, payload));
  }

  const opening = openFirst(session, settings.recent.at(0));
  onNamed = (path) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    if (path) void session.open(path, { mayCreate: true });
    else session.send('files.startedAgain', null);
  };
  app.once('will-quit', (event) => {
    event.preventDefault();
    void session.close().finally(() => app.exit());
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
