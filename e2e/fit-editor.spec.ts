import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { carry, clickCell, command, drag, steps, tool, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

const findings = (page: Page) => page.getByRole('list', { name: 'Findings' });
const seatOf = async (page: Page, id: string) =>
  page.getByTestId('seats').locator(`[data-piece="${id}"]`).getAttribute('transform');

const seated = {
  kind: 'fit',
  rows: 3,
  cols: 4,
  pieces: [
    { id: 'A', shape: ['##', '#.'], home: [0, 0], seat: [-2.28, 0] },
    { id: 'B', shape: ['##', '.#'], home: [0, 2], seat: [3.28, 1] },
    { id: 'C', shape: ['.#', '##'], home: [1, 0], seat: [0, 4.28] },
    { id: 'D', shape: ['#.', '##'], home: [1, 2], seat: [0, -2.28] },
  ],
};

test('a piece dragged into its solved relationship warns before release, and the fix mends it', async ({
  shared,
}) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await designer.paste(page, JSON.stringify(seated));
  await tool(page, 'Arrange').click();
  await expect(page.getByRole('img', { name: 'Ready', exact: true })).toBeVisible();
  const kept = (await page.getByTestId('kept').textContent())!;

  await carry(page, [3.28, 1], [-2.28, 2]);
  await expect(page.locator('.fit-fault.error')).toHaveCount(2);
  await expect(page.locator('.fit-callout')).toContainText('A and B');
  await expect(findings(page).locator('[data-code=shared-origin]')).toBeVisible();
  await designer.moveTo(page, [0, 8]);
  await expect(page.getByTestId('kept')).not.toHaveText(kept);
  await designer.moveTo(page, [-2.28, 2]);
  await page.mouse.up();
  await expect.poll(() => seatOf(page, 'B')).toBe('translate(2 -2.28)');

  await findings(page)
    .locator('[data-code=shared-origin]')
    .getByRole('button', { name: 'Move B' })
    .click();
  await expect(page.getByRole('img', { name: 'Ready', exact: true })).toBeVisible();
  await expect(page.locator('.fit-fault.error')).toHaveCount(0);

  await clickCell(page, [-2.28, 0]);
  await page.keyboard.press('i');
  await expect(page.locator('.fit-pin')).toHaveCount(1);
  await drag(page, [0, 5.28], [0, 8.28]);
  await expect.poll(() => seatOf(page, 'C')).toBe('translate(7.28 0)');
  await tool(page, 'Scramble').click();
  await expect.poll(() => seatOf(page, 'C')).not.toBe('translate(7.28 0)');
  expect(await seatOf(page, 'A')).toBe('translate(0 -2.28)');
});

test('a board is outlined, cut by hand and by seed, and walked', async ({ shared }) => {
  const { page } = shared;
  await designer.newLevel(page, 'Fit', 'Notch');
  await designer.resizeBoard(page, 3, 3);
  await tool(page, 'Outline').click();
  await clickCell(page, [2, 2]);
  await tool(page, 'Cut').click();
  await drag(page, [0, 0], [0, 2]);
  await drag(page, [1, 0], [1, 2]);
  await expect(page.getByRole('img', { name: 'Not ready' })).toBeVisible();
  await drag(page, [2, 0], [2, 1]);
  await expect(steps(page)).toHaveCount(3);
  await page.getByRole('radio', { name: 'Merge' }).click();
  await drag(page, [1, 0], [2, 0]);
  await expect(steps(page)).toHaveCount(2);
  await steps(page).first().click();
  await expect(page.locator('.fit-piece.fitting')).toHaveCount(2);

  await designer.resizeBoard(page, 8, 7);
  await tool(page, 'Cutting: Auto-cut').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await page.getByRole('dialog').getByRole('button', { name: 'Cut', exact: true }).click();
  await page.keyboard.press('Escape');
  const stepCount = async () => Number(await steps(page).first().getAttribute('aria-setsize'));
  await expect.poll(stepCount).toBeGreaterThan(8);
  await expect(page.getByRole('img', { name: 'Ready', exact: true })).toBeVisible();
});

test('loose pieces from the palette are tiled by the solver, and a tiling is adopted', async ({
  shared,
}) => {
  const { page } = shared;
  await designer.newLevel(page, 'Fit', 'Loose');
  await designer.resizeBoard(page, 4, 2);
  await page.getByRole('button', { name: 'Loose pieces' }).click();
  const shape = page.getByRole('button', { name: 'L tetromino' });
  await drag(page, shape, [-2, 1]);
  await shape.click();
  await expect(verdict(page)).toHaveText('No solution');
  await expect(findings(page)).toContainText(/turn/i);

  await command(page, 'Board…');
  await page.getByRole('radio', { name: 'Turn and flip' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Find tilings' }).click();
  await expect(page.getByText('Tiling 1 of 2')).toBeVisible();
  await page.getByRole('button', { name: 'Next tiling' }).click();
  await expect(page.getByText('Tiling 2 of 2')).toBeVisible();
  await page.getByRole('button', { name: 'Adopt as the solution' }).click();
  await expect(steps(page)).toHaveCount(2);
});

test('a count that the budget cuts short runs on, with progress, until it is stopped', async ({
  shared,
}) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await designer.newLevel(page, 'Fit', 'Many');
  await designer.resizeBoard(page, 13, 13);
  await command(page, 'Cutting…');
  await page.getByRole('textbox', { name: 'Fewest cells' }).fill('2');
  await page.getByRole('textbox', { name: 'Most cells' }).fill('4');
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await page.getByRole('dialog').getByRole('button', { name: 'Cut', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(verdict(page)).toContainText('At least');
  await expect(page.getByTestId('overall')).toBeVisible();
  await page.getByRole('button', { name: 'Count every solution' }).click();
  await expect(designer.notices(page).getByRole('progressbar')).toContainText(/At least/);
  await designer.notices(page).getByRole('button', { name: 'Stop' }).click();
  await expect(designer.notices(page).getByRole('progressbar')).toBeHidden();
});
