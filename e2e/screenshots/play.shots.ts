import { levelList } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('playing a level, with a hint', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await levelList(page)
    .getByRole('option')
    .filter({ hasText: /Tents [78]×/ })
    .first()
    .click();
  await page.keyboard.press('p');
  await page.getByRole('button', { name: /^Fill plain grass/ }).click();
  for (const name of ['Hint', 'Why?', 'Show the move', 'Make the move', 'Hint', 'Why?']) {
    await page.getByRole('button', { name, exact: true }).click();
  }
  await expect(page.getByRole('button', { name: 'Show the move' })).toBeVisible();
  await shoot(page, 'play');
});

test('the Game view', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await levelList(page).waitFor();
  await page.keyboard.press('ControlOrMeta+5');
  await page.getByRole('button', { name: 'Stages', exact: true }).click();
  await page.locator('.game-stage').nth(9).click();
  await expect(page.getByRole('button', { name: 'Rules' })).toBeVisible();
  await shoot(page, 'game');
});
