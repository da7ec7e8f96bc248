import { BrowserWindow, nativeTheme, screen } from 'electron';

const background = (): string => (nativeTheme.shouldUseDarkColors ? '#171a18' : '#f7f6f1');

export function createWindow(preload: string): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Levelproof',
    width: Math.min(1440, room.width),
    height: Math.min(900, room.height),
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
  const repaint = (): void => window.setBackgroundColor(background());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
