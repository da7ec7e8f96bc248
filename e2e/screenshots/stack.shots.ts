import { paste, verdict } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { pictureSize, shoot } from './shoot.ts';

test('the Stack editor with its solution', async ({ launch }) => {
  const { page } = await launch({ size: pictureSize });
  await expect(verdict(page)).toHaveText('One solution');
  const field = ['LLL_____SS', 'LOO____SST', 'JOO___ZZTT', 'JJJ____ZZT'];
  const level = { kind: 'stack', title: 'Overhang', field, queue: 'ITJOS', hold: true };
  await paste(page, JSON.stringify({ ...level, goal: { type: 'clear' } }));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.locator('.placement')).toHaveCount(4);
  await shoot(page, 'stack');
});
