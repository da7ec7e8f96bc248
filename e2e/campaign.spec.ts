import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { command, keepAll, levelList, levelTitle, notices, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

const titles = (page: Page) => levelList(page).locator('.level-title');
const stages = (page: Page) => page.getByRole('grid', { name: 'Stages' }).getByRole('row');
const review = (page: Page) => page.getByRole('group', { name: 'Review' });

async function filledPack(page: Page, count: number) {
  await command(page, 'New pack');
  await page.getByRole('button', { name: 'Fill this pack…' }).click();
  await page.getByRole('textbox', { name: 'Levels in all' }).fill(String(count));
  await page.getByRole('textbox', { name: 'Seed' }).fill('fir');
  await page.getByRole('button', { name: `Find ${count} levels` }).click();
  await keepAll(page, count);
  await command(page, 'Pack view');
  await expect(page.getByText(`${count} of ${count} ready to ship`)).toBeVisible({
    timeout: 60_000,
  });
  await expect(titles(page)).toHaveCount(count);
}

test('a pack is filled, sorted, ordered around a pin, and explains its slots', async ({
  shared,
}) => {
  const { page } = shared;
  await filledPack(page, 9);
  for (const kind of ['Tents', 'Fit', 'Stack']) await expect(levelList(page)).toContainText(kind);
  const before = await titles(page).allTextContents();

  await page.getByRole('button', { name: 'Rating', exact: true }).click();
  await page.getByRole('button', { name: 'Rating', exact: true }).click();
  const ratings = (await stages(page).locator('.badge').allTextContents()).map(Number);
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  await expect(titles(page)).toHaveText(before);

  // The hardest level goes first, where no campaign would put it, and is pinned there.
  const hardest = (await stages(page).first().locator('.level-title').textContent())!;
  await stages(page).first().locator('.level-title').click();
  await page.getByRole('button', { name: 'Stage', exact: true }).click();
  for (let moves = before.indexOf(hardest); moves > 0; moves--)
    await page.keyboard.press('Alt+ArrowUp');
  await page.getByRole('button', { name: `Pin ${hardest} to its stage` }).click();
  await page.getByRole('button', { name: 'Order as campaign' }).click();
  await expect(notices(page)).toContainText('Moved');
  await expect(titles(page).first()).toHaveText(hardest);
  await stages(page).nth(7).locator('.level-title').click();
  await expect(review(page)).toContainText('Stage 8');
  await expect(page.getByTestId('slot')).toContainText(/\d\.\d/);
  await expect(review(page)).toContainText('Where each technique is first needed');

  await page.getByRole('radio', { name: 'Gallery' }).click();
  await expect(stages(page).first()).toContainText(hardest);
});

test('a mirrored duplicate and new stage numbers are warned of, and an import shows its changes', async ({
  shared,
  folder,
}) => {
  const { page, answerOpenDialog } = shared;
  await expect(verdict(page)).toBeVisible();
  await command(page, 'New pack');
  await command(page, 'Design view');
  await designer.paste(page, '5x4:aefbb,1,0,1,1,1,2,1,0,1');
  await expect(verdict(page)).toHaveText('One solution');
  await designer.rename(page, 'Original');
  await command(page, 'Duplicate level');
  await command(page, 'Mirror left to right');
  await answerOpenDialog(folder);
  await designer.exportAs(page, 'Data');
  await expect(notices(page)).toContainText('Exported 2 levels');

  await designer.rename(page, 'Renamed');
  await command(page, 'Move level earlier');
  await command(page, 'Pack view');
  await expect(review(page).locator('[data-code=duplicate]')).toContainText('Original');
  await expect(review(page).locator('[data-code=renumbered]')).toBeVisible();

  await command(page, 'Import a pack folder');
  const dialog = page.getByRole('dialog', { name: /^Import/ });
  await expect(dialog).toContainText('1 level would be replaced, 0 added, and 1 left');
  await expect(dialog).toContainText('Original copy differs in its title');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(titles(page)).toHaveText(['Original', 'Original copy']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(titles(page)).toHaveText(['Renamed', 'Original']);
  await expect(levelTitle(page)).toHaveValue('Renamed');
});
