/** What happens to a gesture, a job or an approval when its level or its catalogue changes. */
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { chooseInMenu, command, levelList, notices, verdict } from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';
import { finish, tentsLevel } from './support/play.ts';
import { drawnTents } from './support/tents.ts';

const rows = (page: Page) => levelList(page).getByRole('option');
const listTotal = (page: Page) => page.locator('.sidebar-heading > span');

async function open(page: Page, level: { title: string }) {
  await designer.paste(page, JSON.stringify(level));
  await expect(designer.levelTitle(page)).toHaveValue(level.title);
  await notices(page).getByRole('button', { name: 'Dismiss' }).first().click();
}

test('drags, approvals and duplicates follow the level as it is', async ({ shared, folder }) => {
  const { app, page, answerOpenDialog } = shared;
  await expect(verdict(page)).toBeVisible();
  await command(page, 'New pack');
  await command(page, 'Design view');
  const stage = (title: string) =>
    page.getByRole('main').getByRole('row').filter({ hasText: title });
  async function expectInPack(title: string, state: string) {
    await command(page, 'Pack view');
    await expect(stage(title)).toContainText(state);
  }

  await test.step('another view, or an undo, from the menu cancels a drag', async () => {
    await open(page, {
      ...tentsLevel,
      editor: {
        cluesFollow: true,
        tents: [
          [0, 0],
          [1, 3],
          [3, 1],
        ],
      },
    });
    await expect(verdict(page)).toHaveText('One solution');
    const board = await drawnTents(page);
    await designer.carry(page, [0, 1], [1, 1]);
    await expect(page.getByText(/^Drop here/)).toBeVisible();
    await chooseInMenu(app, 'Pack view');
    await expect(stage(tentsLevel.title)).toBeVisible();
    await page.mouse.up();
    await command(page, 'Design view');
    await expect.poll(() => drawnTents(page)).toBe(board);

    await designer.rename(page, 'Renamed');
    await designer.carry(page, [0, 1], [1, 1]);
    await chooseInMenu(app, 'Undo');
    await expect(designer.levelTitle(page)).toHaveValue(tentsLevel.title);
    await page.mouse.up();
    await expect(designer.levelTitle(page)).toHaveValue(tentsLevel.title);
    expect(await drawnTents(page)).toBe(board);
  });

  await test.step('an approval counts once its run is solved, and outlasts typed clues', async () => {
    await command(page, 'Playtest view');
    await page.getByRole('button', { name: 'Approved' }).click();
    await expectInPack(tentsLevel.title, 'Played');
    await command(page, 'Playtest view');
    for (const cell of [
      [0, 0],
      [1, 3],
      [3, 1],
    ] as designer.Cell[])
      await designer.clickCell(page, cell);
    await expect(finish(page)).toBeVisible();
    await command(page, 'Design view');
    await command(page, 'Clues are typed');
    await designer.saved(page);
    await expectInPack(tentsLevel.title, 'Approved');
  });

  const pieces = [{ id: 'A', shape: ['##'], home: [0, 0], seat: [2, 0] }];
  const fit = { kind: 'fit', id: 'bar', title: 'Bar', rows: 1, cols: 2, pieces };
  await test.step('runs count on a Fit level with other seats, if they replay', async () => {
    await open(page, fit);
    const level = { ...fit, pieces: [{ ...pieces[0], id: 'Z', seat: [-2, 0] }] };
    const claim = {
      version: 1,
      startedAt: '2026-01-01T00:00:00Z',
      elapsed: 9,
      outcome: 'solved',
      review: 'approved',
      notes: [],
      level,
    };
    const move = { type: 'move', at: 9, move: { piece: 'Z', at: [0, 0] }, cells: [] };
    const file = join(folder, 'sent.levelruns');
    await answerOpenDialog(file);
    for (const [events, state] of [
      [[], 'Played'],
      [[move], 'Approved'],
    ] as const) {
      const runs = [{ ...claim, id: state, tester: state, events }];
      writeFileSync(file, JSON.stringify({ format: 'levelproof-runs', formatVersion: 1, runs }));
      await command(page, 'Import runs');
      await expectInPack('Bar', state);
    }
    await notices(page).getByRole('button', { name: 'Dismiss' }).click();
  });

  await test.step('a duplicate that differs says how, and can be added', async () => {
    const file = join(folder, 'again.json');
    writeFileSync(file, JSON.stringify({ ...fit, title: 'Bar again', tags: ['late'] }));
    await answerOpenDialog(file);
    await command(page, 'Import levels');
    await expect(notices(page)).toContainText('differs in its tags and title');
    await notices(page).getByRole('button', { name: 'Add 1 level that differs' }).click();
    await expect(levelList(page).locator('.level-title')).toHaveText([
      tentsLevel.title,
      'Bar',
      'Bar again',
    ]);
  });

  await test.step('a job that ends during a drag is not overwritten by it', async () => {
    const { stdout } = levelproof('generate', 'tents', '--size', '30x30', '--seed', 'a');
    const large = { ...[JSON.parse(stdout)].flat()[0], title: 'Large' };
    await open(page, large);
    await expect(verdict(page)).toHaveText('One solution');
    const from = await designer.pointOf(page, [15, large.grid[15].indexOf('R')]);
    await page.mouse.move(from.x, from.y);
    await chooseInMenu(app, 'Hide every clue that is not needed');
    await page.mouse.down();
    await page.mouse.move(from.x, from.y + 40);
    await expect(notices(page)).toContainText(/Hid \d+ clues/, { timeout: 100_000 });
    await page.mouse.up();
    await designer.saved(page);
    const hidden = /Hid (\d+) clues/.exec((await notices(page).textContent())!)![1];
    await expect(page.locator('.tents-clue.hidden')).toHaveCount(Number(hidden));
    await expect(notices(page)).toContainText('was called off');
  });
});

test('leaving asks about work, and a large list is analysed again and selected whole', async ({
  launch,
  folder,
}) => {
  const count = Number(process.env.LEVELPROOF_LIST_LENGTH ?? 1500);
  const large = join(folder, 'large.levelproof');
  const script = ['scripts/electron-node.mjs', 'e2e/support/write-catalogue.ts'];
  execFileSync(process.execPath, [...script, large, String(count)]);
  const { app, page, answerOpenDialog } = await launch();
  const slowly = { timeout: 100_000 };
  const question = page.getByRole('alertdialog', { name: 'Work in progress' });
  async function expectClosingToAsk(about: string) {
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await expect(question).toContainText(about);
    await question.getByRole('button', { name: 'Keep working' }).click();
  }
  await expect(verdict(page)).toBeVisible();
  const stages = Number(await listTotal(page).textContent());

  await test.step('closing asks during an export and an import', async () => {
    // The work lasts for as long as its file dialog is open.
    const dialogs = await app.evaluateHandle(({ dialog }) => {
      const waiting: ((answer: Electron.OpenDialogReturnValue) => void)[] = [];
      dialog.showOpenDialog = () => new Promise((resolve) => waiting.push(resolve));
      return waiting;
    });
    await designer.exportAs(page, 'Data');
    await expect.poll(() => dialogs.evaluate(({ length }) => length)).toBe(1);
    await expectClosingToAsk('Exporting');
    await command(page, 'Import levels');
    await expectClosingToAsk('Importing levels');
    await dialogs.evaluate(
      ([exporting, importing], path) => {
        exporting({ canceled: false, filePaths: [path] });
        importing({ canceled: true, filePaths: [] });
      },
      join(folder, 'pack'),
    );
    await expect(notices(page)).toContainText(`Exported ${stages} levels`, slowly);
    expect(existsSync(join(folder, 'pack'))).toBe(true);
  });

  await test.step('opening another catalogue stops a fill, which has added nothing', async () => {
    await command(page, 'Fill this pack');
    await page.getByRole('textbox', { name: 'Levels in all' }).fill('1000');
    await page.getByRole('textbox', { name: 'Seed' }).fill('a');
    await page.getByRole('button', { name: /^Find \d/ }).click();
    await expect(notices(page).getByRole('progressbar')).toContainText(/[1-9]\d* of 9\d\d/);
    await answerOpenDialog(large);
    await chooseInMenu(app, 'Open catalogue…');
    await expect(page).toHaveTitle('large – Levelproof', slowly);
  });

  await test.step('what another engine cached is analysed again', async () => {
    await command(page, 'Design view');
    await expect(verdict(page)).toHaveText('One solution');
  });

  await test.step('Ctrl+A selects every level, and every match of a search', async () => {
    const bar = page.getByRole('group', { name: 'Selected levels' });
    const search = page.getByRole('searchbox', { name: 'Search levels' });
    async function selectAll(query: string, title: string, expected: number) {
      await search.fill(query);
      await expect(rows(page).nth(1)).toContainText(title, slowly);
      await rows(page).first().click();
      await page.keyboard.press('ControlOrMeta+a');
      await expect(bar).toContainText(`${expected.toLocaleString('en-US')} selected`);
    }
    const done = async (notice: string) => {
      await expect(notices(page)).toContainText(notice, slowly);
      await expect(page.locator('.save-state')).toHaveText('Saved', slowly);
    };
    const [all, ferns, oaks] = [1, 0.2, 0.8].map((share) =>
      (count * share).toLocaleString('en-US'),
    );
    await selectAll('', 'Oak', count);
    await bar.getByRole('button', { name: 'Tag…' }).click();
    await page.getByRole('textbox', { name: 'Tag', exact: true }).fill('wood');
    await page.keyboard.press('Enter');
    await done(`on ${all} levels`);
    await selectAll('wood fern', 'Fern', count * 0.2);
    await bar.getByRole('button', { name: 'Add to…' }).click();
    await page.getByRole('menuitem', { name: /Glade/ }).click();
    await done(`Added ${ferns} levels`);
    await selectAll('wood oak', 'Oak', count * 0.8);
    await bar.getByRole('button', { name: 'Delete' }).click();
    await done(`Moved ${oaks} levels to the bin`);
    await search.fill('');
    await expect(listTotal(page)).toHaveText(ferns);
  });

  await command(page, 'Open recent: catalogue');
  await expect(page).toHaveTitle('catalogue – Levelproof');
  // Candidates that were not kept are not in the pack.
  await expect(listTotal(page)).toHaveText(String(stages));
});
