import { steps, levelList, verdict } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('the Tents editor at a step of the walk', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  const search = page.getByRole('searchbox', { name: 'Search levels' });
  await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  await search.fill('Echo Canyon');
  await levelList(page).getByRole('option').filter({ hasText: 'Echo Canyon' }).click();
  await expect(page.getByRole('button', { name: /^Board: (9|1\d)/ })).toBeVisible();
  await search.fill('');
  await expect(verdict(page)).toHaveText('One solution');
  await steps(page).first().click();
  for (let step = 0; step < 15; step++) await page.keyboard.press('ArrowDown');
  await shoot(page, 'tents');
});
