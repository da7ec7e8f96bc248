/** Brings back a page that has crashed or frozen. The page finds its place from the preferences. */
import type { WebContents } from 'electron';

const mostReloads = 3;
const reloadMemoryMs = 5 * 60_000;
/** Counted in ticks and not by the clock, so that a machine's sleep adds nothing. */
const frozenSeconds = 15;

/** A page that keeps failing is reloaded only when `askToReload` says so. */
export function reloadAfterFailure(
  contents: WebContents,
  askToReload: () => Promise<boolean>,
): void {
  let reloads: number[] = [];
  let ticker: NodeJS.Timeout | undefined;
  const stopWaiting = (): void => {
    clearInterval(ticker);
    ticker = undefined;
  };
  const reload = (): void => {
    if (!contents.isDestroyed()) contents.reload();
  };

  contents.on('unresponsive', () => {
    let seconds = 0;
    ticker ??= setInterval(() => {
      if (++seconds === frozenSeconds) contents.forcefullyCrashRenderer();
    }, 1000);
  });
  contents.on('responsive', stopWaiting);
  contents.on('destroyed', stopWaiting);
  contents.on('render-process-gone', (_event, { reason }) => {
    stopWaiting();
    if (reason === 'clean-exit') return;
    const now = Date.now();
    reloads = [...reloads.filter((time) => now - time < reloadMemoryMs), now];
    // Chromium is still taking the old page down while this event is heard.
    if (reloads.length <= mostReloads) setTimeout(reload);
    else void askToReload().then((isWanted) => isWanted && reload());
  });
}
