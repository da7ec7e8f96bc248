import type { Page } from '@playwright/test';
import { axeViolations } from './support/axe.ts';
import { expect, test } from './support/launch.ts';
import { openProtocol, press, runWrongGame, summary } from './support/protocol.ts';

async function expectAccessible(page: Page) {
  expect(await axeViolations(page)).toEqual([]);
}

test('our plan passes on our engine, and the console takes commands', async ({ shared }) => {
  const { page } = shared;
  await openProtocol(page);
  await page.keyboard.press('F5');
  await expect(summary(page)).toHaveText(/^(\d+) of \1 tests passed$/);

  await page.getByRole('radio', { name: 'Console' }).click();
  const field = page.getByLabel('Protocol command');
  for (const line of ['IV', '!s 70 ?s', 'T~']) {
    await field.pressSequentially(line);
    await field.press('Enter');
  }
  await expect(page.locator('.protocol-board [data-matrix]')).toHaveAttribute(
    'data-matrix',
    /___IIII___$/,
  );
  await expect(page.getByRole('log')).toContainText(/\?s\s+70.*line 3, column 2/s);
  await field.press('ArrowUp');
  await field.press('ArrowUp');
  await expect(field).toHaveValue('!s 70 ?s');
  await expectAccessible(page);
});

test('a wrong program shows marked cells, and its test can be stepped through', async ({
  shared,
  folder,
}) => {
  const running = shared;
  const { page } = running;
  await openProtocol(page);
  await runWrongGame(running, folder);
  const marked = await page
    .locator('[data-side=actual] .differs')
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('data-cell')));
  expect(marked).toEqual(['19,4', '20,3', '20,5', '21,3', '21,4', '21,5']);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Step through' }).click();
  await press(page, 'Next command');
  await expect(page.locator('.protocol-board .active')).toHaveAttribute('data-letter', 'T');
  await page.keyboard.press(']');
  await expect(page.locator('.protocol-board [data-matrix]')).toHaveAttribute(
    'data-matrix',
    /___TTT____$/,
  );
  await expectAccessible(page);

  await running.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false });
  });
  await page.getByLabel('Arguments').fill('--hang');
  await press(page, 'Run the plan');
  await expect(summary(page)).toHaveText('2 tests');
  await press(page, 'Stop the run');
  await expect(page.getByRole('button', { name: 'Run the plan' })).toBeVisible();
  await expect(summary(page)).toHaveText('2 tests');
});
