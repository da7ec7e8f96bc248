import { steps, levelList, verdict } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { shoot } from './shoot.ts';

test('the Tents editor at a step of the walk', async ({ launch }) => {
  const { page } = await launch();
  await levelList(page).getByRole('option').filter({ hasText: 'Tents 9×9' }).first().click();
  await expect(page.getByRole('button', { name: 'Board: 9 × 9' })).toBeVisible();
  await expect(verdict(page)).toHaveText('One solution');
  await steps(page).nth(4).click();
  await shoot(page, 'tents');
});
