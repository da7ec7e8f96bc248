import type { Page } from '@playwright/test';
import { axeViolations } from './support/axe.ts';
import { clickCell, saved } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { finish, playPasted, tentsLevel } from './support/play.ts';

const rule = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) });
const nodes = (page: Page) => page.getByRole('listbox', { name: 'Proof tree' }).getByRole('option');
const openProof = (page: Page) => page.getByRole('radio', { name: 'Proof' }).click();

test('a step with the wrong rule is refused with its reason', async ({ shared }) => {
  const { page } = shared;
  await playPasted(page, tentsLevel);
  await openProof(page);
  await clickCell(page, [2, 0], 'right');
  await rule(page, 'Empty Field').click();
  await expect(page.locator('.play-card.broken')).toContainText(/Empty Field:.*row 4, column 1/);
  await expect(page.getByTestId('board').locator('.play-fault')).toBeVisible();
  await expect(nodes(page)).toHaveText(['Start']);
  expect(await axeViolations(page)).toEqual([]);
  await rule(page, 'Finish With Grass').click();
  await expect(nodes(page)).toHaveText(['Start', 'Finish With Grass']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(nodes(page)).toHaveText(['Start']);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(nodes(page)).toHaveText(['Start', 'Finish With Grass']);
});

test('a proof with a case split is completed, and survives a restart', async ({ launch }) => {
  const first = await launch();
  let { page } = first;
  const level = {
    ...tentsLevel,
    grid: ['XRX', 'XXX', 'XXR'],
    rowClues: [1, 0, 1],
    colClues: [1, 1, 0],
  };
  await playPasted(page, level);
  await openProof(page);
  await rule(page, 'Tent Or Grass').click();
  await clickCell(page, [0, 2]);
  await rule(page, 'Too Many Tents').press('Enter');
  await expect(page.getByRole('application', { name: /^Pick/ })).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(nodes(page).nth(2)).toContainText('closed');
  await clickCell(page, [0, 0]);
  await rule(page, 'Finish With Tents').click();
  await clickCell(page, [1, 2], 'right');
  await rule(page, 'Finish With Grass').click();
  await clickCell(page, [2, 1]);
  await rule(page, 'Last Camping Spot').click();
  await expect(nodes(page)).toHaveCount(8);
  await expect(finish(page)).toBeHidden();
  await page.keyboard.press('m');
  await expect(finish(page)).toContainText('Proved');

  await saved(page);
  await first.close();
  ({ page } = await launch({ userDataDir: first.userDataDir }));
  await openProof(page);
  await expect(finish(page)).toContainText('Proved');
  const tents = page.getByTestId('board').locator('[data-figure=T]');
  await expect(tents).toHaveCount(2);
  await nodes(page).nth(2).click();
  await expect(tents).toHaveCount(1);

  await page.getByRole('radio', { name: 'Runs' }).click();
  await page.getByRole('button', { name: /^Replay/ }).click();
  await page.getByRole('button', { name: 'Show the proof' }).click();
  await expect(nodes(page)).toHaveCount(9);
  await expect(rule(page, 'Merge cases')).toBeHidden();
});
