import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { command, levelList, levelTitle, notices, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

const titles = (page: Page) => levelList(page).locator('.level-title');

test('a pack is filled, reordered by dragging, and put back by undo', async ({ shared }) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  const [a, b, c] = await titles(page).allTextContents();
  await command(page, 'New pack');
  for (const title of [a, b, c]) {
    await page.getByRole('button', { name: `Add ${title} to the pack` }).click();
  }
  await expect(titles(page)).toHaveText([a, b, c]);

  const stages = page.getByRole('grid', { name: 'Stages' }).getByRole('row');
  await stages.nth(2).dragTo(stages.nth(0), { targetPosition: { x: 200, y: 6 }, steps: 8 });
  await expect(titles(page)).toHaveText([c, a, b]);
  await page.getByRole('button', { name: `Remove ${a} from the pack` }).click();
  await expect(titles(page)).toHaveText([c, b]);
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(titles(page)).toHaveText([a, b, c]);
});

test('a level that blocks the export is one click away', async ({ shared }) => {
  const { page } = shared;
  await designer.newLevel(page, 'Tents', '<b>a/b</b> 森の道');
  await page.keyboard.press('ControlOrMeta+ArrowUp');
  await page.keyboard.press('ControlOrMeta+3');
  await page.getByRole('button', { name: 'Export pack' }).click();
  await notices(page).getByRole('button', { name: '<b>a/b</b> 森の道' }).click();
  await expect(levelTitle(page)).toHaveValue('<b>a/b</b> 森の道');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('No trees');
});

test('tags are searched, and the native menu deletes and restores a level', async ({ shared }) => {
  const { app, page } = shared;
  await levelList(page).getByRole('option').nth(2).click();
  const title = (await titles(page).nth(2).textContent())!;
  await expect(levelTitle(page)).toHaveValue(title);
  await page.getByLabel('Add a tag').fill('quagmire');
  await page.getByLabel('Add a tag').press('Enter');
  await page.getByRole('searchbox', { name: 'Search levels' }).fill('quagm');
  await expect(titles(page)).toHaveText([title]);
  await designer.chooseInMenu(app, 'Delete level');
  await expect(levelList(page)).toContainText('Nothing matches');
  await designer.chooseInMenu(app, 'Undo');
  await expect(titles(page)).toHaveText([title]);
  await expect(levelTitle(page)).toHaveValue(title);
});
