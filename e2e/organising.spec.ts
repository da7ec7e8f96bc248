import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { clickCell, command, levelList, notices, verdict } from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';
import { drawnTents } from './support/tents.ts';

const rows = (page: Page) => levelList(page).getByRole('option');
const titles = (page: Page) => levelList(page).locator('.level-title');

test('levels are filtered, tagged, moved and binned together, and one is restored', async ({
  shared,
}) => {
  const { page } = shared;
  await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  await command(page, 'New pack');
  await command(page, 'Design view');
  await page.getByRole('button', { name: 'Pack: New pack' }).click();
  await page.getByRole('menuitem', { name: 'Summer Camp' }).click();

  await page.getByRole('button', { name: 'Filter levels' }).click();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Stack');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Ready to ship');
  await page.keyboard.press('Escape');
  await expect(rows(page).filter({ hasNotText: 'Stack' })).toHaveCount(0);
  const chosen = (await titles(page).allTextContents()).slice(0, 3);
  await rows(page).nth(0).click();
  await rows(page)
    .nth(2)
    .click({ modifiers: ['Shift'] });
  const bar = page.getByRole('group', { name: 'Selected levels' });
  await expect(bar).toContainText('3 selected');
  await bar.getByRole('button', { name: 'Tag…' }).click();
  await page.getByRole('textbox', { name: 'Tag', exact: true }).fill('it\'s "50%"');
  await page.keyboard.press('Enter');
  await bar.getByRole('button', { name: 'Move to…' }).click();
  await page.getByRole('menuitem', { name: /New pack/ }).click();
  await expect(titles(page).first()).not.toHaveText(chosen[0]);

  await page.getByRole('button', { name: 'Pack: Summer Camp' }).click();
  await page.getByRole('menuitem', { name: 'All levels' }).click();
  await page.getByRole('searchbox', { name: 'Search levels' }).fill('"50%"');
  await expect(titles(page)).toHaveText(chosen);
  await rows(page).first().click();
  await page.keyboard.press('ControlOrMeta+a');
  await bar.getByRole('button', { name: 'Delete' }).click();
  await expect(levelList(page)).toContainText('Nothing matches');

  await command(page, 'Bin…');
  await page.getByRole('button', { name: `Restore ${chosen[1]}` }).click();
  await expect(page.getByRole('dialog')).toContainText('2 deleted levels');
  await page.getByRole('button', { name: 'Empty the bin' }).click();
  await page.getByRole('button', { name: 'Delete 2 levels for good' }).click();
  await expect(titles(page)).toHaveText([chosen[1]]);
  await expect(page.getByRole('button', { name: 'Pack: New pack' })).toBeVisible();
  await command(page, 'Bin…');
  await expect(page.getByRole('dialog')).toContainText('It is empty');
});

test('a level comes back from the bin to its stage, also after a restart', async ({ launch }) => {
  const first = await launch();
  await expect(titles(first.page).nth(3)).toBeVisible();
  const stages = (await titles(first.page).allTextContents()).slice(0, 4);
  await rows(first.page).nth(2).click();
  await command(first.page, 'Delete level');
  await expect(titles(first.page).nth(2)).toHaveText(stages[3]);
  await designer.saved(first.page);
  await first.close();

  const { page } = await launch({ userDataDir: first.userDataDir });
  await expect(titles(page).nth(2)).toHaveText(stages[3]);
  await command(page, 'Bin…');
  await page.getByRole('button', { name: `Restore ${stages[2]}` }).click();
  await page.keyboard.press('Escape');
  await expect(notices(page)).toContainText('is back in Summer Camp');
  await expect(titles(page).nth(2)).toHaveText(stages[2]);
  await expect(titles(page).nth(3)).toHaveText(stages[3]);
});

test('any revision is restored from the history, also after a restart', async ({ launch }) => {
  const first = await launch();
  await designer.newLevel(first.page, 'Tents', 'Drafts');
  await designer.resizeBoard(first.page, 3, 3);
  await clickCell(first.page, [0, 0]);
  await clickCell(first.page, [2, 0]);
  await designer.saved(first.page);
  await first.close();

  const { page } = await launch({ userDataDir: first.userDataDir });
  await expect.poll(() => drawnTents(page)).toBe('Rt.1/...0/Rt.1/020');
  await command(page, 'History…');
  await page
    .getByRole('button', { name: /^Restore revision/ })
    .first()
    .click();
  await expect.poll(() => drawnTents(page)).toBe('Rt.1/...0/...0/010');
});

test('a folder of many levels is imported, with its duplicates and its failures listed', async ({
  shared,
  folder,
}) => {
  const made = levelproof(
    'generate',
    'tents',
    '--size',
    '7',
    '--count',
    '600',
    '--seed',
    '1',
    '--to',
    'tatham',
  );
  mkdirSync(join(folder, 'deeper'));
  writeFileSync(join(folder, 'many.txt'), made.stdout);
  writeFileSync(
    join(folder, 'deeper', 'mixed.txt'),
    `${made.stdout.split('\n')[0]}\n4x4:ababf,2,0\n`,
  );
  const { page, answerOpenDialog } = shared;
  await expect(verdict(page)).toBeVisible();
  const count = page.locator('.sidebar-heading > span');
  const before = Number(await count.textContent());
  await answerOpenDialog(folder);
  await command(page, 'Import a pack folder');
  await expect(notices(page)).toContainText('Added 600 levels');
  await expect(notices(page)).toContainText('1 duplicate');
  await expect(notices(page).getByRole('alert')).toContainText(/mixed\.txt:2: .*clues/);
  await expect(count).toHaveText(`${before + 600}`);
  await command(page, 'Undo');
  await expect(count).toHaveText(`${before}`);
  await command(page, 'Redo');
  await expect(count).toHaveText(`${before + 600}`);
});
