import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { seededRandom } from '../src/kit/random.ts';
import * as designer from './support/designer.ts';
import { damageIn, kill, killInCommit, numberedLevels } from './support/kill.ts';
import { expect, test, type RunningApp } from './support/launch.ts';

const kills = Number(process.env.LEVELPROOF_KILLS ?? 4);
const importSize = 2000;
/** Far enough apart that no tent stands where the next tree is planted. */
const plots = [0, 3, 6, 9].flatMap((row) => [0, 3, 6, 9].map((column) => [row, column]));

async function ask(page: Page, channel, input) {
  const reply = await page.evaluate((args) => window.levelproof.call(...args), [channel, input]);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}
const list = (page: Page, query = '') =>
  ask(page, 'levels.list', { packId: null, query, limit: 1 });

/** Plants a tree while there is room, renames the level, and waits until that shows as saved. */
async function edit(page: Page, name: string, number: number) {
  if (number < plots.length) await designer.clickCell(page, plots[number]);
  await designer.rename(page, `${name} ${number}`);
  await designer.saved(page);
}

/** Gives the last edit that showed as saved, and how many levels were listed by then. */
async function workUntilKilled(
  { app, page }: RunningApp,
  seed: number,
  name: string,
  folder: string,
) {
  const random = seededRandom('kill', seed);
  await designer.newLevel(page, 'Tents', name);
  await designer.resizeBoard(page, 11, 11);
  await edit(page, name, 0);
  const { path } = await ask(page, 'catalogue.load', null);
  let lastSaved = 0;
  let { total } = await list(page);
  if (seed % 2 === 1) {
    const editing = (async () => {
      for (; ; lastSaved++) await edit(page, name, lastSaved + 1);
    })();
    // Only the kill may end the editing.
    await Promise.race([editing, delay(random.below(2500))]);
    await kill(app);
    await editing.catch(() => {});
    return { path, lastSaved, total };
  }

  // A kill at a random moment would seldom fall inside a commit.
  const isInCommit = seed % 4 === 0;
  const file = join(folder, 'many.json');
  const levels = numberedLevels((isInCommit ? 2 : 1) * importSize).slice(-importSize);
  writeFileSync(file, JSON.stringify(levels));
  // By progress and not by time, so that it falls inside the import on any machine.
  const wanted = total + 1 + random.below(importSize * 0.8);
  await designer.dropFiles(page, [file]);
  await expect
    .poll(async () => (total = (await list(page)).total), { intervals: [10], timeout: 60_000 })
    .toBeGreaterThanOrEqual(wanted);
  if (isInCommit) await killInCommit(app, path, () => designer.rename(page, `${name} 1`));
  else await delay(random.below(40)).then(() => kill(app));
  return { path, lastSaved, total };
}

// The app that has recovered from one kill is the next to be killed.
for (let first = 1; first <= kills; first += 4) {
  const last = Math.min(first + 3, kills);
  test(`what was saved survives kills while editing, importing and committing, seeds ${first} to ${last} @kill`, async ({
    launch,
    folder,
  }) => {
    test.slow();
    let running = await launch();
    for (let seed = first; seed <= last; seed++) {
      const name = `Survivor${seed}`;
      const { path, lastSaved, total } = await workUntilKilled(running, seed, name, folder);
      running = await launch({ userDataDir: running.userDataDir });
      const { app, page } = running;
      await expect(designer.verdict(page)).toBeVisible();
      expect(await damageIn(app, path)).toEqual([]);
      expect((await list(page)).total).toBeGreaterThanOrEqual(total);
      const [{ id }] = (await list(page, name)).levels;
      const [{ title, grid }] = await ask(page, 'levels.get', { ids: [id] });
      expect([`${name} ${lastSaved}`, `${name} ${lastSaved + 1}`]).toContain(title);
      expect((await list(page, title)).levels).toMatchObject([{ id }]);
      for (const [row, column] of plots.slice(0, lastSaved + 1))
        expect(grid[row][column]).toBe('R');
    }
  });
}

test('the verdict arrives although its worker crashes', async ({ launch }) => {
  const { app, page } = await launch();
  await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  await designer.newLevel(page, 'Tents', 'Sturdy');
  await designer.resizeBoard(page, 3, 3);
  await designer.saved(page);
  const crashed = await app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { postMessage } = prototype;

    const crashed = { count: 0 };
    // The first worker of either lane that is given the tree ends without an answer.
    prototype.postMessage = function (request) {
      const hasTree = request.input?.level?.grid?.join('').includes('R');
      if (!hasTree) return postMessage.call(this, request);
      prototype.postMessage = postMessage;
      this.once('exit', () => crashed.count++);
      void this.terminate();
    };
    return crashed;
  });
  await designer.clickCell(page, [0, 0]);
  await expect.poll(() => crashed.jsonValue()).toEqual({ count: 1 });
  await expect(designer.verdict(page)).toHaveText(/one solution/i);
});

test('a crashed window comes back at its pack, level and view', async ({ launch }) => {
  const { app, page } = await launch();
  await expect(designer.verdict(page)).toBeVisible();
  await designer.command(page, 'New pack');
  await designer.command(page, 'Design view');
  await designer.newLevel(page, 'Tents', 'First');
  await designer.newLevel(page, 'Tents', 'Second');
  await designer.saved(page);
  await page.getByRole('radio', { name: 'Playtest' }).click();
  await expect
    .poll(() => ask(page, 'catalogue.load', null))
    .toMatchObject({ preferences: { view: 'playtest' } });

  // Playwright cannot drive a page again once it has crashed, so main reads it.
  const place = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(`[
        '.pack-chooser',
        '[aria-label="Levels"] [aria-selected=true] .level-title',
        '[role=radio][aria-checked=true]',
      ].map((selector) => document.querySelector(selector)?.textContent)`),
    );
  const expected = [expect.stringContaining('New pack'), 'Second', 'Playtest'];
  expect(await place()).toEqual(expected);
  await app.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    webContents.forcefullyCrashRenderer();
    return reloaded.then(() => {});
  });
  await expect.poll(place).toEqual(expected);
});
