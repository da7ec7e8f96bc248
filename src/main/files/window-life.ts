import { app, type BrowserWindow } from 'electron';
import type { Departure } from './departure.ts';

/** A page that crashes as it loads is reloaded no more often than this. */
const reloadGap = 3000;

/** Closing or quitting waits for the page's edits, and a page that has crashed is loaded again. */
export function watchOver(window: BrowserWindow, departure: Departure): void {
  let mayClose = false;
  window.on('close', (event) => {
    if (mayClose) return;
    event.preventDefault();
    void departure.mayLeave({ isClosing: true }).then((mayLeave) => {
      mayClose = mayLeave;
      // A quit is ignored while the one that was just prevented is still unwinding.
      if (mayLeave) setImmediate(() => app.quit());
    });
  });

  let nextReload = 0;
  window.webContents.on('did-navigate', () => departure.pageGone());
  window.webContents.on('render-process-gone', () => {
    departure.pageGone();
    const wait = Math.max(0, nextReload - Date.now());
    nextReload = Date.now() + wait + reloadGap;
    setTimeout(() => {
      if (!mayClose && !window.isDestroyed()) window.webContents.reload();
    }, wait);
  });
}
