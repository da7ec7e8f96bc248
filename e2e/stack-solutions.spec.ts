import { clickCell, newLevel, tool, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

test('a T-spin double is set, rid of an unintended solution, and played to a win', async ({
  shared: { page },
}) => {
  await expect(verdict(page)).toBeVisible();
  await newLevel(page, 'Stack', 'Double');
  const rows = ['XX________', 'X___XXXXXX', 'XX_XXXXXXX'];
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of [...cells].entries())
      if (cell === 'X') await clickCell(page, [19 + row, column]);
  }
  await tool(page, 'Queue').click();
  for (const piece of 'TO') await page.getByRole('button', { name: `${piece} piece` }).click();
  await page.getByRole('button', { name: /^Goal:/ }).click();
  await page.getByRole('radio', { name: 'T-spin' }).click();
  await page.keyboard.press('Escape');
  await expect(verdict(page)).toContainText(/\d+ solutions/);

  await tool(page, 'Solutions').click();
  const browser = page.getByRole('region', { name: 'Solutions' });
  await browser.getByRole('button', { name: 'Solution 2', exact: true }).click();
  await expect(page.locator('.stack-blocks.falling[data-letter=O]')).toBeVisible();
  await expect(page.locator('.stack-blocks.falling[data-letter=T]')).toBeVisible();

  const spin = async (): Promise<void> => {
    for (const key of ['x', 'ArrowLeft', 'ArrowLeft', ...Array(9).fill('ArrowDown'), 'x', 'Space'])
      await page.keyboard.press(key);
  };
  await browser.getByRole('button', { name: 'Play my own' }).click();
  await spin();
  await expect(browser.getByRole('button', { name: 'Solution 1, intended' })).toBeVisible();
  await browser.getByRole('checkbox', { name: 'Must be the only one' }).check();
  await expect(page.locator('[data-code=other-solution]').first()).toContainText('puts the O into');
  const fix = page.getByRole('button', { name: /^Turn hold off/ });
  await expect(fix).toContainText(/\d\.\d/);
  await fix.click();
  await expect(verdict(page)).toHaveText('One solution');
  await expect(page.getByRole('listbox', { name: 'Steps' })).toContainText('T-spin double');
  await page.getByRole('button', { name: 'Close solutions' }).click();

  await page.keyboard.press('p');
  await expect(page.locator('.play-goal')).toContainText('Make a T-spin double');
  // A piece that was lowered too far goes back to the top.
  for (const key of [...Array(9).fill('ArrowDown'), 'r']) await page.keyboard.press(key);
  await spin();
  await expect(page.locator('.play-card.solved')).toBeVisible();
});
