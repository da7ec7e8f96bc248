import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../scripts/setup/project.mjs';
import {
  carry,
  clickCell,
  command,
  drag,
  keepAll,
  levelList,
  levelTitle,
  newLevel,
  paste,
  resizeBoard,
  saved,
  steps,
  tool,
  verdict,
  type Cell,
} from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { finish } from './support/play.ts';

const drawn = (page: Page) => page.getByTestId('board').locator('.grid-board').first();

test('each grid kind is drawn with a live verdict, mended and played', async ({
  shared: { page },
}) => {
  await test.step('Akari', async () => {
    await newLevel(page, 'Akari', 'Lamps');
    await resizeBoard(page, 4, 4);
    await clickCell(page, [2, 1]);
    await expect(verdict(page)).toContainText('solutions');
    await clickCell(page, [1, 1]);
    await page.keyboard.press('4');
    await expect(verdict(page)).toHaveText('No solution');
    await expect(page.getByRole('complementary')).toContainText('row 2, column 2 has 4 lamps');
    await page.keyboard.press('3');
    await expect(page.getByRole('button', { name: /^Make row/ }).first()).toBeVisible();
    await page
      .getByRole('button', { name: /^Make row/ })
      .first()
      .click();
    await expect(verdict(page)).toHaveText('One solution');
    await steps(page).nth(1).click();
    await expect(page.getByTestId('step-cells')).toHaveAttribute('d', /^M/);
  });

  await test.step('Nonogram', async () => {
    await newLevel(page, 'Nonogram', 'Flag');
    await resizeBoard(page, 5, 4);
    await drag(page, [0, 0], [3, 0]);
    await carry(page, [0, 1], [0, 4]);
    await expect(verdict(page)).toHaveText('One solution');
    await page.mouse.up();
    await clickCell(page, [0, -1]);
    await expect(page.getByLabel('Clue of row 1')).toHaveValue('5');
    await page.keyboard.type('4');
    await expect(page.getByRole('complementary')).toContainText('The totals differ');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(verdict(page)).toHaveText('One solution');
    await page.keyboard.press('p');
    await expect(drawn(page)).toHaveAttribute('data-rows', '?????/?????/?????/?????');
    await drag(page, [0, 0], [3, 0]);
    await drag(page, [0, 1], [0, 4]);
    await expect(finish(page)).toBeVisible();
    await page.keyboard.press('p');
  });

  await test.step('Star Battle', async () => {
    await paste(page, '# Crown\nstarbattle 1\nAAAB\nCABB\nCCDB\nCDDD');
    await expect(levelTitle(page)).toHaveValue('Crown');
    await expect(verdict(page)).toHaveText('2 solutions');
    await tool(page, 'Extend').click();
    await drag(page, [1, 2], [0, 2]);
    await expect(verdict(page)).toHaveText('One solution');
    await page.keyboard.press('p');
    for (const cell of [
      [0, 1],
      [1, 2],
    ] as Cell[])
      await clickCell(page, cell);
    await expect(page.locator('.play-card.broken')).toContainText('Stars never touch');
    await page.keyboard.press('ControlOrMeta+z');
    for (const name of ['Why?', 'Show the move', 'Make the move']) {
      await page.keyboard.press('h');
      await expect(page.getByRole('button', { name })).toBeVisible();
    }
    for (const cell of [
      [1, 3],
      [2, 0],
      [3, 2],
    ] as Cell[])
      await clickCell(page, cell);
    await expect(finish(page)).toBeVisible();
  });
});

test("a studio's kind is added, fails alone, and its levels outlast its removal", async ({
  launch,
  folder,
}) => {
  const designer = await launch();
  const { page } = designer;
  async function reloading(action: string) {
    await Promise.all([page.waitForEvent('load'), command(page, action)]);
    await expect(levelList(page)).toBeVisible();
  }
  await expect(verdict(page)).toBeVisible();
  await designer.answerOpenDialog(join(root, 'examples/binairo/package.json'));
  await reloading('Add a kind');
  await command(page, 'Generate levels');
  await page.getByRole('radio', { name: 'Binairo' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('a');
  await page.getByRole('button', { name: 'Find 5 levels' }).click();
  await keepAll(page, 5);
  await expect(verdict(page)).toHaveText('One solution');
  await expect(drawn(page)).toHaveAttribute('data-rows', /^[01/]+$/);
  const solution = await drawn(page).getAttribute('data-rows');
  await saved(page);

  await reloading('Remove the kind binairo');
  await expect(page.getByRole('complementary')).toContainText('The kind "binairo" is not loaded');
  await designer.answerOpenDialog(join(root, 'examples/binairo/index.js'));
  await reloading('Add a kind');
  await expect(drawn(page)).toHaveAttribute('data-rows', solution!);

  await test.step('its own tools, drawing and moves', async () => {
    await designer.answerOpenDialog(join(root, 'examples/crates.js'));
    await reloading('Add a kind');
    await command(page, 'New Crates level');
    await expect(steps(page)).toHaveCount(4);
    await clickCell(page, [3, 3]);
    await expect(verdict(page)).toHaveText('No solution');
    await page.keyboard.press('ControlOrMeta+z');
    await clickCell(page, [1, 1]);
    await expect(page.getByText('The porter and the crates stand on the floor')).toBeVisible();
    await tool(page, 'Crate').click();
    await drag(page, [3, 2], [3, 3]);
    await tool(page, 'Porter').click();
    await clickCell(page, [4, 1]);
    await expect(steps(page)).toHaveCount(3);
    await steps(page).nth(1).click();
    await page.keyboard.press('p');
    await clickCell(page, [3, 1]);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('h');
    await page.getByRole('button', { name: 'Why?' }).click();
    await expect(page.getByRole('group', { name: 'Hint' })).toContainText('One move solves it');
    await drag(page, [1, 1], [1, 3]);
    await expect(finish(page)).toBeVisible();
    await page.keyboard.press('p');
  });

  const broken = join(folder, 'broken.js');
  const write = (cause: string) =>
    writeFileSync(
      broken,
      `import { solverKind } from 'levelproof/kit';
      const fail = () => { throw new Error('${cause}'); };
      export default solverKind({ name: 'blot', label: 'Blot', goal: 'Dry it.', example: { ink: 0 }, solve: fail, check: fail, draw: fail });`,
    );
  write('Out of ink.');
  await designer.answerOpenDialog(broken);
  await reloading('Add a kind');
  await command(page, 'New Blot level');
  const editor = page.getByRole('region', { name: 'Editor' });
  await expect(editor).toContainText('The kind "blot" failed. In `draw`: Out of ink.');
  await saved(page);
  write('Out of paper.');
  await reloading('Reload kinds');
  await expect(editor).toContainText('Out of paper.');
  await command(page, 'Previous level');
  await expect(steps(page)).toHaveCount(3);
});
