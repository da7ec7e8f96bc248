import { app, type BrowserWindow } from 'electron';
import type { InputOf } from '../../ipc/contract.ts';

type Answer = InputOf<'files.leave'>;

/** A page that is silent for this long is stuck, and must not keep the app from closing. */
const patience = 10_000;

/** Asks the page whether it may be left. It agrees once its edits are saved, or given up. */
export class CloseGuard {
  readonly #ask: (isClosing: boolean) => void;
  #hasPage = false;
  readonly #waiting: ((mayLeave: boolean) => void)[] = [];
  #silence: NodeJS.Timeout | undefined;

  constructor(ask: (isClosing: boolean) => void) {
    this.#ask = ask;
  }

  pageStarted(): void {
    this.#hasPage = true;
  }

  pageGone(): void {
    this.#hasPage = false;
    this.hear('go');
  }

  async mayLeave({ isClosing = false } = {}): Promise<boolean> {
    if (!this.#hasPage) return true;
    const promise = new Promise<boolean>((resolve) => this.#waiting.push(resolve));
    this.#silence ??= setTimeout(() => this.hear('go'), patience);
    this.#ask(isClosing);
    return promise;
  }

  hear(answer: Answer): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (answer === 'wait') return;
    for (const resolve of this.#waiting.splice(0)) resolve(answer === 'go');
  }
}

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
