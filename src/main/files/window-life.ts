import { app, type BrowserWindow } from 'electron';
import type { CloseGuard } from './close-guard.ts';

/** Closing or quitting waits for the page's edits, unless the page has gone. */
export function watchOver(window: BrowserWindow, closeGuard: CloseGuard): void {
  let mayClose = false;
  window.on('close', (event) => {
    if (mayClose) return;
    event.preventDefault();
    void closeGuard.mayLeave({ isClosing: true }).then((mayLeave) => {
      mayClose = mayLeave;
      // A quit is ignored while the one that was just prevented is still unwinding.
      if (mayLeave) setImmediate(() => app.quit());
    });
  });

  window.webContents.on('did-navigate', () => closeGuard.pageGone());
  window.webContents.on('render-process-gone', () => closeGuard.pageGone());
}
