import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as designer from './support/designer.ts';
import { command, keepAll, tray, levelList, notices, paste, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { drawnTents } from './support/tents.ts';

const twoWays = 'XRXX 1\nXXXX 0\nXXXX 0\nXRXX 1\n1010';

test('a level with no solution has its conflict marked', async ({ shared }) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await paste(page, 'XRXXX 1\nXXXXX 0\nXXXXX 0\nXXXRX 1\n0 0 0 1 1');
  await expect(verdict(page)).toHaveText('No solution');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(/column/i);
  await expect(page.locator('.tents-clue.wrong').first()).toBeVisible();
});

test('two solutions are flipped between, and an offered fix mends them in one undo step', async ({
  shared,
}) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await paste(page, twoWays);
  await expect(verdict(page)).toHaveText('2 solutions');
  const first = await drawnTents(page);
  await page.getByRole('radio', { name: 'Solution 2' }).click();
  await expect.poll(() => drawnTents(page)).not.toBe(first);
  expect([first, await drawnTents(page)].sort()).toEqual([
    '.Rt.1/....0/....0/tR..1/1010',
    'tR..1/....0/....0/.Rt.1/1010',
  ]);

  const offer = page.locator('.offers').getByRole('button').first();
  const rating = (await offer.locator('.badge').textContent())!;
  await offer.click();
  await expect(verdict(page)).toHaveText('One solution');
  await expect(page.getByTestId('overall')).toHaveText(rating);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(verdict(page)).toHaveText('2 solutions');
});

test('levels are generated to a tier, then made harder and stripped of clues', async ({
  shared,
}) => {
  const { page } = shared;
  await command(page, 'New pack');
  await page.getByRole('button', { name: 'Generate…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Generate levels' });
  for (const [name, value] of Object.entries({
    Width: '9',
    Height: '8',
    Levels: '3',
    Seed: 'fir',
  })) {
    await dialog.getByRole('textbox', { name }).fill(value);
  }
  await dialog.getByRole('combobox', { name: 'Tier' }).selectOption('steady');
  await dialog.getByRole('button', { name: 'Find 3 levels' }).click();
  await keepAll(page, 3);
  await expect(levelList(page).getByRole('option')).toHaveText(Array(3).fill(/Tents 9×8/));
  await expect(levelList(page).locator('.badge.steady')).toHaveCount(3);

  await expect(page.getByRole('button', { name: 'Board: 9 × 8' })).toBeVisible();
  const listed = (await levelList(page).locator('.badge').first().textContent())!;
  await expect(page.getByTestId('overall')).toHaveText(listed);
  await command(page, 'Make harder');
  await expect
    .poll(async () => Number(await page.getByTestId('overall').textContent()))
    .toBeGreaterThan(Number(listed));
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByTestId('overall')).toHaveText(listed);

  await command(page, 'Hide every clue that is not needed');
  await expect.poll(() => page.locator('.tents-clue.hidden').count()).toBeGreaterThan(2);
  await expect(verdict(page)).toHaveText('One solution');
  await command(page, 'Show the hardest technique of each cell');
  await expect(page.getByRole('list', { name: 'Hardest technique needed' })).toBeVisible();
  await command(page, 'Copy as Tatham');
  await expect(notices(page).getByRole('alert')).toContainText(/hidden/);
});

test('a long batch shows its progress, and stopping leaves what was found in the tray', async ({
  shared,
}) => {
  const { page } = shared;
  await command(page, 'Generate levels');
  for (const [name, value] of Object.entries({ Width: '30', Height: '30', Levels: '1000' })) {
    await page.getByRole('textbox', { name }).fill(value);
  }
  await page.getByRole('button', { name: /^Find \d/ }).click();
  await expect(notices(page).getByRole('progressbar')).toContainText(/[1-9]\d* of 1000/);
  await notices(page).getByRole('button', { name: 'Stop' }).click();
  await expect(tray(page).getByRole('status')).toHaveText(/^\d{1,3} levels? found/);
  await page.getByRole('button', { name: 'Close candidates' }).click();
});

test('a link is pasted, copied in another format, saved and dropped back', async ({
  shared,
  folder,
}) => {
  const { page, answerSaveDialog } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  const board = 'tRt..2/..R.t1/....R0/..Rt.1/10111';
  await paste(page, 'Try https://puzz.link/p?tents/5/4/101112101i5622 today.');
  await expect
    .poll(async () => (await drawnTents(page)).replaceAll('t', '.'))
    .toBe(board.replaceAll('t', '.'));
  await command(page, 'Copy as Tatham');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('5x4:aefbb,1,0,1,1,1,2,1,0,1');

  const saved = join(folder, 'level.xml');
  await answerSaveDialog(saved);
  await command(page, 'Save level as LEGUP');
  await expect(notices(page)).toContainText('Saved');
  expect(readFileSync(saved, 'utf8')).toContain('<Legup');

  const other = join(folder, 'two ways 森');
  writeFileSync(other, twoWays);
  await designer.dropFiles(page, [other, saved]);
  await expect(notices(page)).toContainText(/Added 1 level.*Left out 1 duplicate/);
  await expect(verdict(page)).toHaveText('2 solutions');
});
