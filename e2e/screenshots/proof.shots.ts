import { clickCell } from '../support/designer.ts';
import { test } from '../support/launch.ts';
import { playPasted, tentsLevel } from '../support/play.ts';
import { pictureSize, shoot } from './shoot.ts';

test('a proof with a case split', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  const choose = (name: string) => page.locator('.proof-rule', { hasText: name }).click();
  await playPasted(page, tentsLevel);
  await page.getByRole('radio', { name: 'Proof' }).click();
  await choose('Link Tree');
  await clickCell(page, [3, 0]);
  await choose('Too Many Tents');
  await clickCell(page, [2, 0]);
  await clickCell(page, [2, 1], 'right');
  await clickCell(page, [2, 2], 'right');
  await page.locator('.proof-rule').first().hover();
  await shoot(page, 'proof');
});
