import type { Locator, Page } from '@playwright/test';
import { pointOf, type Cell, type Point } from './designer.ts';

/** Makes the page a phone's, and gives real touches on it. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });

  /** Each finger goes from its first point to its second. */
  async function slide(...paths: [Point, Point][]) {
    await touch('touchStart', ...paths.map(([from]) => from));
    for (const share of [0.5, 1]) {
      const along = ([from, to]: Point[]) => ({
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
      await touch('touchMove', ...paths.map(along));
    }
    // A finger that lifts in motion flings, and the browser takes the next tap for a stop to that.
    await page.waitForTimeout(120);
    await touch('touchEnd');
  }

  return {
    slide,
    hold: (width: number, height: number) =>
      session.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: true,
      }),
    async tap(place: Cell | Locator) {
      if (!Array.isArray(place)) await place.scrollIntoViewIfNeeded();
      await touch('touchStart', await pointOf(page, place));
      await touch('touchEnd');
    },
  };
}
