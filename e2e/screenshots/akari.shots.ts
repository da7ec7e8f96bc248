import { levelList, steps } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('an Akari level, at one step of its walk', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await page.getByRole('searchbox', { name: 'Search levels' }).fill('Switchbacks');
  await levelList(page).getByRole('option').filter({ hasText: 'Switchbacks' }).click();
  await page.getByRole('searchbox', { name: 'Search levels' }).fill('');
  await expect(steps(page).first()).toContainText('wall');
  await steps(page).first().click();
  for (let step = 0; step < 24; step++) await page.keyboard.press('ArrowDown');
  await shoot(page, 'akari');
});
