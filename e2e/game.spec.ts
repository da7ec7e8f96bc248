import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { clickCell, command, levelTitle, notices, paste, verdict } from './support/designer.ts';
import {
  beginStage,
  build,
  button,
  installInto,
  progress,
  runScript,
  solveByHints,
  stages,
  test,
} from './support/game.ts';
import { expect } from './support/launch.ts';
import { finish, stackLevel, tentsLevel } from './support/play.ts';

const name = 'Camp </title></script> & "森"';
const first = { ...tentsLevel, id: 'first', title: '</script><!-- <b>trees' };
const levels = [
  first,
  {
    kind: 'fit',
    id: 'second',
    title: 'Two bars',
    rows: 2,
    cols: 3,
    pieces: [
      { id: 'A', shape: ['##', '##'], home: [0, 0], seat: [0, 3.28] },
      { id: 'B', shape: ['#', '#'], home: [0, 2], seat: [0, -1.28] },
    ],
  },
  { ...stackLevel, id: 'third' },
];

const buildPage = (folder: string) =>
  pathToFileURL(build(folder, levels, 'game.html', '--html', '--name', name)).href;

async function solveFirst(page: Page): Promise<void> {
  await stages(page).first().click();
  await beginStage(page);
  await clickCell(page, [0, 0]);
  await clickCell(page, [1, 3]);
  await clickCell(page, [3, 1]);
  await expect(finish(page)).toBeVisible();
}

test('a shell builds, passes its test, and plays its stages in order', async ({ folder, bare }) => {
  const shell = build(folder, levels, 'shell', '--shell', '--name', name);
  installInto(shell);
  for (const script of ['build', 'test']) {
    const { status, said } = runScript(shell, script);
    expect(status, said).toBe(0);
  }
  rmSync(join(shell, 'dist/stages/second.json'));

  const server = await preview({ root: shell, preview: { host: '127.0.0.1', port: 0 } });
  try {
    const { page } = bare;
    await page.goto(server.resolvedUrls!.local[0]);
    await expect(page).toHaveTitle(name);
    await page.goto(`${page.url()}#/stage/second`);
    await expect(stages(page).nth(1)).toBeDisabled();
    await expect(page.getByRole('status')).toContainText('still locked');
    await solveFirst(page);
    await expect(page.getByRole('complementary')).toBeHidden();
    await button(page, 'Next stage').click();
    await expect(page.getByRole('alert')).toContainText(/second\.json.*The file is missing/);
    await button(page, 'Stages').click();
    await expect(stages(page).nth(1)).toBeEnabled();
    await expect(stages(page).nth(2)).toBeDisabled();
  } finally {
    await server.close();
  }
});

test("a single page keeps a tester's progress, and its runs reach the designer", async ({
  folder,
  bare: { app, page },
  launch,
}) => {
  await page.goto(buildPage(folder));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(stages(page).first()).toContainText(first.title);
  await button(page, 'Start').click();
  await beginStage(page);
  await button(page, 'Hint').click();
  await expect(page.getByRole('group', { name: 'Hint' })).toContainText('Where to look');
  await clickCell(page, [2, 0]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(button(page, 'Undo move')).toBeDisabled();
  await clickCell(page, [0, 0]);

  await page.reload();
  await expect(button(page, 'Undo move')).toBeEnabled();
  await clickCell(page, [1, 3]);
  await clickCell(page, [3, 1]);
  await expect(finish(page)).toContainText('1 hint');
  await expect(page.locator('.game-coins')).toHaveCount(0);
  await button(page, 'Tricky').click();
  const won = await finish(page).locator('.game-coins').innerText();
  expect(Number(won)).toBeGreaterThanOrEqual(5);
  await button(page, 'Approved').click();
  await page.getByRole('textbox', { name: 'Notes' }).pressSequentially('Both halves');

  await page.reload();
  await page.goBack();
  await expect(progress(page)).toContainText('1 of 3 stages cleared');
  await expect(page.getByRole('img', { name: `${Number(won)} coins` })).toBeVisible();
  await page.getByRole('textbox', { name: 'Your name' }).pressSequentially('Tester 1');
  const file = join(folder, 'sent.levelruns');
  await app.evaluate(({ session }, path) => {
    session.defaultSession.once('will-download', (_, item) => item.setSavePath(path));
  }, file);
  await button(page, 'Save 1 run').click();
  await expect.poll(() => existsSync(file)).toBe(true);

  const designer = await launch();
  await expect(verdict(designer.page)).toBeVisible();
  await paste(designer.page, JSON.stringify(first));
  await expect(levelTitle(designer.page)).toHaveValue(first.title);
  await designer.answerOpenDialog(file);
  await command(designer.page, 'Import runs');
  await expect(notices(designer.page)).toContainText('Added 1 run,');
  await command(designer.page, 'Playtest view');
  await designer.page.getByRole('radio', { name: 'Runs' }).click();
  const runs = designer.page.getByRole('complementary', { name: 'Runs' });
  await expect(runs).toContainText(/Tester 1.*Approved.*felt tricky.*Both halves/);
  await expect(runs).not.toContainText('Out of date');
});

test('every kind plays to the end when the browser refuses storage', async ({ folder, bare }) => {
  const { page } = bare;
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    }),
  );
  await page.goto(buildPage(folder));
  await expect(page.getByRole('status')).toContainText('not saving');
  await solveFirst(page);
  for (const level of levels.slice(1)) {
    await button(page, 'Next stage').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(level.title);
    await solveByHints(page);
  }
  await button(page, 'All stages').click();
  await expect(progress(page)).toContainText('3 of 3 stages cleared');
});
