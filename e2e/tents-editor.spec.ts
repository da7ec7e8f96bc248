import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { carry, clickCell, drag, notices, tool, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { drawnTents } from './support/tents.ts';

const shows = (page: Page, board: string) => expect.poll(() => drawnTents(page)).toBe(board);

async function blankBoard(page: Page, width: number, height: number) {
  await designer.newLevel(page, 'Tents', 'Sketch');
  await designer.resizeBoard(page, width, height);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the pointer places, moves, removes, hides and gives, a gesture to each undo', async ({
  shared,
}) => {
  const { page } = shared;
  await blankBoard(page, 4, 3);
  const boards = ['....0/....0/....0/0000'];
  const becomes = async (board: string) => {
    await shows(page, board);
    boards.push(board);
  };

  await drag(page, [0, 0], [1, 0]);
  await becomes('R...0/t...1/....0/1000');
  await drag(page, tool(page, 'Pair'), [0, 2]);
  await becomes('R.Rt1/t...1/....0/1001');
  await drag(page, [0, 2], [2, 2]);
  await becomes('R...0/t...1/..Rt1/1001');

  await carry(page, [2, 2], [0, 2]);
  await shows(page, 'R.Rt1/t...1/....0/1001');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await shows(page, 'R...0/t...1/..Rt1/1001');

  await tool(page, 'Clue').click();
  await clickCell(page, [1, 4]);
  await becomes('R...0/t...x/..Rt1/1001');
  await tool(page, 'Give').click();
  await clickCell(page, [1, 0]);
  await becomes('R...0/T...x/..Rt1/1001');
  await tool(page, 'Tree').click();
  await drag(page, [2, 2], [-0.9, 2]);
  await becomes('R...0/T...x/....0/1000');
  await tool(page, 'Erase').click();
  await drag(page, [0, 0], [2, 0]);
  await becomes('....0/....x/....0/0000');

  for (const board of boards.toReversed().slice(1)) {
    await page.keyboard.press('ControlOrMeta+z');
    await shows(page, board);
  }
  for (const board of boards.slice(1)) {
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await shows(page, board);
  }
});

test('the keyboard alone draws a level, types its clues and turns it', async ({ shared }) => {
  const { page } = shared;
  await blankBoard(page, 3, 2);
  await page.getByRole('application').focus();
  await press(page, '1', 'Space', 'Shift+ArrowRight');
  await shows(page, '.R.0/...0/000');
  await expect(verdict(page)).toHaveText('No solution');
  await press(page, 'ArrowRight', 'ArrowRight', '1', '0', '0', '0', '1');
  await shows(page, '.Rt1/...0/001');
  await expect(tool(page, 'Clues typed')).toBeVisible();
  await expect(verdict(page)).toHaveText('One solution');
  await press(page, 'r');
  await shows(page, '..0/.R0/.t1/01');
  await press(page, 'm');
  await shows(page, '..0/R.0/t.1/10');
  await press(page, 'ControlOrMeta+d');
  await expect(designer.levelTitle(page)).toHaveValue('Sketch copy');
  await shows(page, '..0/R.0/t.1/10');
});

test('zoom and pan move the board under the pointer', async ({ shared }) => {
  const { page } = shared;
  await blankBoard(page, 12, 12);
  const cellSize = async () =>
    (await designer.pointOf(page, [0, 1])).x - (await designer.pointOf(page, [0, 0])).x;
  const fitted = await cellSize();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(cellSize).toBeCloseTo(fitted * 1.25);
  const before = await designer.pointOf(page, [5, 5]);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(before.x + 60, before.y - 40, { steps: 3 });
  await page.mouse.up({ button: 'middle' });
  await expect
    .poll(async () => (await designer.pointOf(page, [5, 5])).x)
    .toBeCloseTo(before.x + 60);
  await clickCell(page, [5, 5]);
  await expect.poll(async () => (await drawnTents(page)).split('/')[5]).toBe('.....Rt.....1');
  await page.keyboard.press('f');
  await expect.poll(cellSize).toBeCloseTo(fitted);
});

test('a pasted game ID becomes a level, and a bad one changes nothing', async ({ shared }) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await designer.paste(page, '4x4:ababf,2,0,2,0,2,0,2,0');
  await shows(page, 'tRt.2/R.R.0/tRt.2/....0/2020');
  await expect(verdict(page)).toHaveText('One solution');
  await designer.paste(page, '4x4:ababf,2,0,2');
  await expect(notices(page).getByRole('alert')).toContainText(/clues/);
  await shows(page, 'tRt.2/R.R.0/tRt.2/....0/2020');
});
