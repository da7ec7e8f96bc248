import { BrowserWindow, dialog, nativeTheme } from 'electron';
import icon from '../../../resources/icon/icon-256.png?asset';
import { keepPlacement, lastPlacement } from './placement.ts';
import { reloadAfterFailure } from './recovery.ts';

const background = (): string => (nativeTheme.shouldUseDarkColors ? '#171a18' : '#f7f6f1');

export function createWindow(preload: string): BrowserWindow {
  const { bounds, isMaximized } = lastPlacement();
  const window = new BrowserWindow({
    title: 'Levelproof',
    icon,
    ...bounds,
    minWidth: 1100,
    minHeight: 700,
    backgroundColor: background(),
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  });
  if (isMaximized) window.maximize();
  window.on('close', () => keepPlacement(window));
  const repaint = (): void => window.setBackgroundColor(background());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
  reloadAfterFailure(window.webContents, () => askToReload(window));
  return window;
}

async function askToReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window keeps crashing.',
    detail: 'Every edit that was shown as saved is in the catalogue.',
    buttons: ['Reload', 'Close'],
    cancelId: 1,
  });
  if (response === 1 && !window.isDestroyed()) window.destroy();
  return response === 0;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
