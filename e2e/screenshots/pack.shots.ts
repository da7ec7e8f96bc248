import { command, notices } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('the pack view, ordered as a campaign', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  await command(page, 'Order as campaign');
  await notices(page).getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('grid', { name: 'Stages' }).locator('.level-title').nth(7).click();
  await expect(page.getByTestId('slot')).toBeVisible();
  await shoot(page, 'pack');
});
