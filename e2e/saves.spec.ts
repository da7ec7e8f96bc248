import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ElectronApplication, Page } from '@playwright/test';
import { preview } from 'vite';
import released from '../fixtures/saves-1.json' with { type: 'json' };
import { folders, root } from '../scripts/setup/project.mjs';
import { clickCell, drag } from './support/designer.ts';
import { beginStage, build, button, progress, stages, test } from './support/game.ts';
import { expect } from './support/launch.ts';
import { finish, tentsLevel } from './support/play.ts';
import { drawnTents } from './support/tents.ts';

// The puzzles of the fixture, with other titles, piece ids and seats, and no workshop fields.
const first = { ...tentsLevel, id: 'first' };
const second = {
  ...{ kind: 'tents', id: 'second', title: 'Retitled', grid: ['RXXX', 'XXXR', 'XXXX', 'XRXX'] },
  ...{ rowClues: [1, 0, 1, 1], colClues: [1, 1, 0, 1] },
};
const third = {
  ...{ kind: 'fit', id: 'third', rows: 2, cols: 3 },
  pieces: [
    { id: 'A', shape: ['#', '#'], home: [0, 0], seat: [0, 3.28] },
    { id: 'B', shape: ['##', '##'], home: [0, 1], seat: [0, -2.28] },
  ],
};
const inserted = { kind: 'tents', id: 'new', grid: ['RX'], rowClues: [1], colClues: [0, 1] };

async function open(page: Page, index: number) {
  await stages(page).nth(index).click();
  await beginStage(page);
}

async function savedRuns(app: ElectronApplication, page: Page, file: string) {
  rmSync(file, { force: true });
  await app.evaluate(({ session }, path) => {
    session.defaultSession.once('will-download', (_, item) => item.setSavePath(path));
  }, file);
  await button(page, /^Save \d+ runs/).click();
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8').endsWith('\n')).toBe(true);
  return JSON.parse(readFileSync(file, 'utf8')).runs.map(({ tester, level, outcome, notes }) =>
    [tester, level.id, outcome, ...notes.map(({ text }) => text)].join(', '),
  );
}

/** Electron's own quota takes too long to fill, so the page gets one that the test can set. */
function withQuota() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    const size = Object.entries({ ...this, [key]: value }).join().length;
    if (size > Number(window.name || Infinity)) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, value);
  };
}

const fillStorage = (page: Page) =>
  page.evaluate(() => (window.name = String(Object.entries(localStorage).join().length)));

test('saves outlast an upgrade, a second tab, a full storage and a new export', async ({
  folder,
  bare: { app, page },
}) => {
  const address = pathToFileURL(build(folder, [first, second, third], 'camp.html', '--html')).href;
  const notes = (tab: Page) => tab.getByRole('textbox', { name: 'Notes' });
  const name = page.getByRole('textbox', { name: 'Your name' });
  const file = join(folder, 'sent.levelruns');

  await test.step('a storage that version 0.1.0 wrote, and that is full', async () => {
    await page.addInitScript(withQuota);
    await page.goto(address);
    await expect(progress(page)).toBeVisible();
    await page.evaluate((items) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    }, released);
    await fillStorage(page);
    await page.reload();
    await expect(page.getByRole('img', { name: '6 coins' })).toBeVisible();
    await open(page, 2);
    const piece = (label: string) => page.locator(`[data-piece=${label}]`);
    await expect(piece('A')).toHaveAttribute('transform', 'translate(-2.28 0)');
    await expect(piece('B')).toHaveAttribute('transform', 'translate(2 0)');
    await drag(page, [0, -2.28], [0, 0]);
    await expect(finish(page)).toBeVisible();
    await notes(page).fill(Array.from({ length: 999 }, (_, at) => at ** 3 % 9973).join(' '));
    await expect(page.getByRole('status')).toContainText('storage is full');
    await page.evaluate(() => (window.name = ''));
    await notes(page).fill('Short');
    await expect(page.getByRole('status')).toBeHidden();
    await page.goBack();
    await page.reload();
    await expect(progress(page)).toContainText('2 of 3');
  });

  await test.step('a restart is undone after a reload', async () => {
    await open(page, 1);
    await button(page, 'Restart').click();
    await expect.poll(() => drawnTents(page)).toMatch(/^R\.\.\./);
    await page.reload();
    await button(page, 'Undo restart').click();
    await expect.poll(() => drawnTents(page)).toMatch(/^RT\.\./);
  });

  await test.step('two tabs play one stage', async () => {
    const opening = app.waitForEvent('window');
    await app.evaluate(({ BrowserWindow }, url) => {
      void new BrowserWindow({ width: 1100, height: 760 }).loadURL(url);
    }, address);
    const other = await opening;
    await open(other, 1);
    await clickCell(other, [2, 3]);
    await notes(other).fill('From there');
    await expect(page.getByRole('complementary')).toContainText('From there');
    await clickCell(page, [3, 0]);
    await notes(page).fill('From here');
    await expect(finish(other)).toBeVisible();
    await expect(other.getByRole('complementary')).toContainText('From here');
    await other.close();
  });

  await test.step('a second tester', async () => {
    await button(page, 'Stages').click();
    await name.selectText();
    await name.pressSequentially('Tester 2');
    await open(page, 0);
    await clickCell(page, [0, 0]);
    await button(page, 'Stages').click();
    expect(await savedRuns(app, page, file)).toEqual([
      'Tester 1, first, solved, Both halves',
      'Tester 1, second, solved, From there, From here',
      'Tester 1, third, solved, Short',
      'Tester 2, first, unfinished',
    ]);
  });

  await test.step("a players' game is exported again in another order", async () => {
    const site = join(folder, 'site');
    const publish = (levels: { id: string }[]) =>
      cpSync(join(build(folder, levels, 'pack'), 'public'), site, { recursive: true });
    publish([first, second, third]);
    cpSync(join(root, folders.library, 'player'), join(site, 'player'), { recursive: true });
    const script = `import { mountGame } from './player/index.js'; mountGame({ id: 'camp', name: 'Camp' });`;
    writeFileSync(
      join(site, 'index.html'),
      `<meta charset="utf-8"><script type="module">${script}</script>`,
    );
    const server = await preview({
      ...{ root: folder, build: { outDir: site } },
      preview: { host: '127.0.0.1', port: 0 },
    });
    try {
      await page.goto(`${server.resolvedUrls!.local[0]}#/map`);
      await open(page, 0);
      for (const cell of ['00', '13', '31']) await clickCell(page, [+cell[0], +cell[1]]);
      await button(page, 'Next stage').click();
      await expect(button(page, 'Hint')).toBeVisible();
      await clickCell(page, [0, 1]);

      publish([inserted, first, third, { ...second, title: 'Moved' } as typeof second]);
      await button(page, 'Stages').click();
      await page.reload();
      await expect(stages(page)).toHaveCount(4);
      const locks = await stages(page).evaluateAll((all) =>
        all.map((it) => it.matches(':disabled')),
      );
      expect(locks).toEqual([false, false, true, false]);
      await open(page, 3);
      await expect.poll(() => drawnTents(page)).toMatch(/^RT\.\./);
      await button(page, 'Stages').click();
      await open(page, 1);
      for (const cell of ['00', '13', '31']) await clickCell(page, [+cell[0], +cell[1]]);
      await button(page, 'All stages').click();
      await expect(stages(page).nth(2)).toBeDisabled();
    } finally {
      await server.close();
    }
  });
});
