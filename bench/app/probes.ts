/** Measurements that are taken inside the app's own processes. */
import type { Page } from '@playwright/test';
import type { RunningApp } from '../../e2e/support/launch.ts';

/**
 * From the input event that `act` causes to the end of the first frame that shows its outcome:
 * the verdict or the whole answer for the level that it made, or other rows in the list.
 * `null` if it made no level.
 */
export async function latencyOf(
  page: Page,
  type: 'pointermove' | 'pointerup' | 'input',
  outcome: 'verdict' | 'answer' | 'list',
  act: () => Promise<unknown>,
): Promise<number | null> {
  const probe = await page.evaluateHandle(
    ([type, outcome]) => {
      const asked = (): string =>
        String((performance.getEntriesByName('analysis asked').at(-1) as PerformanceMark).detail);
      const mark = outcome === 'answer' ? 'data-answered' : 'data-judged';
      const judged = (): string | null | undefined =>
        document.querySelector(`[${mark}]`)?.getAttribute(mark);
      const rows = (): string =>
        [...document.querySelectorAll('.level-list .level-title')]
          .map((it) => it.textContent)
          .join();
      const before = outcome === 'list' ? rows() : asked();
      const latency = new Promise<number | null>((resolve, reject) => {
        const watch = ({ timeStamp }: Event): void => {
          const onFrame = (): void => {
            if (outcome !== 'list' && asked() === before) return resolve(null);
            if (performance.now() - timeStamp > 20_000) return reject(new Error(`No ${outcome}.`));
            if (outcome === 'list' ? rows() === before : judged() !== asked()) {
              requestAnimationFrame(onFrame);
              return;
            }
            // A task posted from a frame's callback runs once that frame is painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => {
              resolve(performance.now() - timeStamp);
              port1.close();
            };
            port2.postMessage(null);
          };
          requestAnimationFrame(onFrame);
        };
        addEventListener(type, watch, { once: true, capture: true });
      });
      return { latency };
    },
    [type, outcome] as const,
  );
  const [latency] = await Promise.all([probe.evaluate((it) => it.latency), act()]);
  await probe.dispose();
  return latency;
}

/**
 * Replaces the app with a page that only moves a box with the pointer, and counts that as its
 * verdict. An empty board stays where the real one was, so that a drag takes the same path.
 */
export async function becomeEmptyPage(page: Page): Promise<void> {
  await page.getByTestId('board').evaluate((real: SVGGElement) => {
    const { a, b, c, d, e, f } = real.getScreenCTM() as DOMMatrix;
    // This also removes every listener.
    document.open();
    document.close();
    const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    const board = svg.appendChild(document.createElementNS(svg.namespaceURI, 'g'));
    board.setAttribute('data-testid', 'board');
    board.setAttribute('transform', `matrix(${[a, b, c, d, e, f].join()})`);
    const box = document.createElement('div');
    svg.style.cssText = 'position: fixed; inset: 0';
    box.style.cssText = 'position: fixed; inset: 0; width: 40px; height: 40px; background: gray';
    document.body.append(svg, box);
    addEventListener('pointermove', ({ clientX, clientY, timeStamp }) => {
      box.style.translate = `${clientX}px ${clientY}px`;
      performance.clearMarks('analysis asked');
      performance.mark('analysis asked', { detail: timeStamp });
      box.dataset.judged = String(timeStamp);
    });
  });
}

/** The window reports only tasks over 50 ms, so 0 means none. Main is watched by a 5 ms timer. */
export async function longestTasks(
  { app, page }: RunningApp,
  act: () => Promise<void>,
): Promise<{ window: number; main: number }> {
  const inWindow = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return (): number => {
      tasks.push(...observer.takeRecords());
      observer.disconnect();
      return Math.max(0, ...tasks.map(({ duration }) => duration));
    };
  });
  const inMain = await app.evaluateHandle(() => {
    let [last, longest] = [performance.now(), 0];
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 5);
    return (): number => {
      clearInterval(timer);
      return longest;
    };
  });
  await act();
  return {
    window: await inWindow.evaluate((stop) => stop()),
    main: await inMain.evaluate((stop) => stop()),
  };
}

/** The working sets of all of the app's processes, after the window has collected its garbage. */
export async function megabytesOf({ app, page }: RunningApp): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.detach();
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}
