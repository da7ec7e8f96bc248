import { levelList, steps } from '../support/designer.ts';
import { test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('an Akari level, at one step of its walk', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await levelList(page)
    .getByRole('option')
    .filter({ hasText: /Akari 8×/ })
    .first()
    .click();
  await steps(page).nth(2).click();
  for (let step = 0; step < 12; step++) await page.keyboard.press(']');
  await shoot(page, 'akari');
});
