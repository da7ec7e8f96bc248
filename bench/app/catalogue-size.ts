/** How the app bears a large catalogue, and a long day of edits. */
import type { Page } from '@playwright/test';
import { pointOf, tool } from '../../e2e/support/designer.ts';
import { frame, quantile, type Row, type Suite } from '../suite.ts';
import { catalogueOf, titleWords } from './catalogues.ts';
import { latencyOf, megabytesOf } from './probes.ts';
import { withApp } from './running.ts';

type Costs = Record<'Start-up' | 'Edit to verdict' | 'Memory' | 'Search' | 'Filter', number>;

const median = (values: (number | null)[]): number =>
  quantile(
    values.filter((value) => value !== null),
    0.5,
  );

const allSaved = (page: Page): Promise<void> =>
  page.locator('.save-state', { hasText: /^Saved$/ }).waitFor({ timeout: 120_000 });

async function editLatency(page: Page): Promise<number> {
  await tool(page, 'Tree').click();
  const times = [];
  for (let edit = 0; edit < 21; edit++) {
    const { x, y } = await pointOf(page, [edit % 15, (edit * 4) % 13]);
    times.push(await latencyOf(page, 'pointerup', 'verdict', () => page.mouse.click(x, y)));
  }
  await allSaved(page);
  return median(times);
}

async function listLatency(
  page: Page,
  values: string[],
  enter: (value: string) => Promise<unknown>,
): Promise<number> {
  const times = [];
  for (const value of values) {
    times.push(await latencyOf(page, 'input', 'list', () => enter(value)));
    await page.waitForTimeout(200);
  }
  return median(times);
}

function costsAt(count: number): Promise<Costs> {
  return withApp(catalogueOf(count), async (running, startUp) => {
    const { page } = running;
    const edit = await editLatency(page);
    const memory = await megabytesOf(running);
    const box = page.getByRole('searchbox', { name: 'Search levels' });
    const search = await listLatency(page, titleWords, (word) => box.fill(word));
    await box.fill('');
    await page.getByRole('button', { name: 'Filter levels' }).click();
    const kind = page.getByRole('dialog', { name: 'Filter' }).getByRole('combobox').first();
    await page.waitForTimeout(500);
    const kinds = ['fit', 'stack', 'tents', 'fit', 'stack'];
    const filter = await listLatency(page, kinds, (name) => kind.selectOption(name));
    return {
      'Start-up': startUp,
      'Edit to verdict': edit,
      Memory: memory,
      Search: search,
      Filter: filter,
    };
  });
}

export const appScale: Suite = {
  name: 'app-scale',
  async *run(): AsyncIterable<Row> {
    const small = await costsAt(100);
    for (const count of [10_000, 100_000]) {
      for (const [name, ours] of Object.entries(await costsAt(count))) {
        const peer =
          name === 'Search' || name === 'Filter'
            ? { name: 'six frames', time: 6 * frame }
            : { name: '1.5 × at 100', time: 1.5 * small[name as keyof Costs] };
        const work = `${name}, ${count.toLocaleString('en-US')} levels`;
        yield { work, ours, peer, target: 1, unit: name === 'Memory' ? 'MB' : undefined };
      }
    }
  },
};

export const appSoak: Suite = {
  name: 'app-soak',
  async *run(): AsyncIterable<Row> {
    yield await withApp(catalogueOf(100), async (running): Promise<Row> => {
      const { page } = running;
      await tool(page, 'Tree').click();
      const points = await Promise.all(
        Array.from({ length: 225 }, (_, at) => pointOf(page, [Math.floor(at / 15), at % 15])),
      );
      const input = await page.context().newCDPSession(page);
      async function megabytesAfter(edits: number): Promise<number> {
        // Clicks are sent 20 at a time, as waiting for each would take most of the run.
        for (let first = 0; first < edits; first += 20) {
          const clicked = Array.from({ length: 20 }, (_, at) => points[((first + at) * 97) % 225]);
          await Promise.all(
            clicked.flatMap(({ x, y }) =>
              (['mousePressed', 'mouseReleased'] as const).map((type) =>
                input.send('Input.dispatchMouseEvent', {
                  type,
                  x,
                  y,
                  button: 'left',
                  clickCount: 1,
                }),
              ),
            ),
          );
        }
        await allSaved(page);
        return megabytesOf(running);
      }
      // The undo history is full after 1,000 edits.
      const settled = await megabytesAfter(1000);
      let ours = settled;
      for (let made = 1000; made < 5000; made += 1000) {
        console.error(`  Memory after ${made} edits: ${ours.toFixed(1)} MB`);
        ours = await megabytesAfter(1000);
      }
      return {
        work: 'Memory after 5,000 edits',
        ours,
        unit: 'MB',
        peer: { name: '1.1 × after 1,000', time: 1.1 * settled },
        target: 1,
      };
    });
  },
};
