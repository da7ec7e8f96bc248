import { join } from 'node:path';
import { app, dialog, ipcMain, nativeTheme } from 'electron';
import { messageOf } from '../kit/errors.ts';
import { KindList } from './files/kind-list.ts';
import { catalogueNamedIn } from './files/paths.ts';
import { Settings } from './files/settings.ts';
import { startService } from './handlers.ts';
import { answer, channels, type Gate } from './window/gate.ts';
import { lockDownProcesses, lockDownSession } from './window/lockdown.ts';
import { builtPageUrl } from './window/page.ts';
import { bringForward, createWindow } from './window/window.ts';

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const pageUrl = developmentServer ? new URL(developmentServer).href : builtPageUrl;

let namedPath = catalogueNamedIn(process.argv, process.cwd());
/** macOS names a file, and a second start may, before there is a window to show it. */
let onNamed = (path: string | undefined): void => void (namedPath = path ?? namedPath);

async function start(): Promise<void> {
  lockDownProcesses(pageUrl);
  const kindList = new KindList(app.getPath('userData'), process.argv);
  await Promise.all([app.whenReady(), kindList.load()]);
  lockDownSession(pageUrl, join(import.meta.dirname, '../renderer'));
  app.setAboutPanelOptions({ applicationName: 'Levelproof', applicationVersion: app.getVersion() });

  nativeTheme.themeSource = new Settings(app.getPath('userData')).personal.theme ?? 'system';
  const window = createWindow(join(import.meta.dirname, '../preload/index.cjs'));
  const { handlers, openNamed, close } = startService(window, namedPath, kindList, refuseToStart);

  const ownFrame: Gate['ownFrame'] = () =>
    window.isDestroyed() ? undefined : window.webContents.mainFrame;
  const gate = { handlers, ownFrame, pageUrl };
  for (const channel of channels) {
    ipcMain.handle(channel, (event, payload) => answer(gate, channel, event.senderFrame, payload));
  }

  onNamed = (path) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    openNamed(path);
  };
  app.once('will-quit', (event) => {
    event.preventDefault();
    void close().finally(() => app.exit());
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
