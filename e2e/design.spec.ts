import {
  clickCell,
  command,
  drag,
  levelList,
  newLevel,
  notices,
  paste,
} from './support/designer.ts';
import { resizeBoard, tool, tray, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { drawnTents } from './support/tents.ts';
import { readFileSync } from 'node:fs';

const caseNamed = (name: string) => readFileSync(`fixtures/cases/${name}.json`, 'utf8');
const treesIn = (drawn: string) =>
  drawn
    .split('/')
    .slice(0, -1)
    .map((row) => row.slice(0, -1).replace(/[^R]/g, '.'));

test('half a heart is drawn with symmetry, locked, completed and kept', async ({
  shared: { page },
}) => {
  await expect(verdict(page)).toBeVisible();
  await newLevel(page, 'Tents', 'Heart');
  await resizeBoard(page, 11, 10);
  await command(page, 'Draw mirrored left to right');
  await tool(page, 'Tree').click();
  const heart = JSON.parse(caseNamed('tents-heart')).grid.map((row) => row.replaceAll('X', '.'));
  for (const [row, cells] of heart.entries()) {
    for (const [column, cell] of [...cells.slice(0, 6)].entries())
      if (cell === 'R') await clickCell(page, [row, column]);
  }
  expect(treesIn(await drawnTents(page))).toEqual(heart);

  await tool(page, 'Lock').click();
  await drag(page, [1, 1], [8, 9]);
  await expect(page.locator('.padlocks')).toHaveAttribute('data-count', '72');
  const before = await levelList(page).getByRole('option').last().getAttribute('aria-setsize');
  await page.getByRole('button', { name: 'Complete this level…' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('a');
  await page.getByRole('button', { name: 'Find 5 levels' }).click();
  await expect(tray(page).getByRole('status')).toHaveText('5 levels found');
  await expect(levelList(page).getByRole('option').last()).toHaveAttribute('aria-setsize', before!);
  await page.getByRole('button', { name: 'Discard candidate 1' }).click();
  await page.getByRole('button', { name: 'Preview candidate 1' }).click();
  await page.getByRole('button', { name: 'More like this' }).click();
  // With every tree kept, few other levels are near.
  await expect(tray(page).getByRole('status')).toHaveText(/^[5-8] levels found$/, {
    timeout: 60_000,
  });
  const found = parseInt(await tray(page).getByRole('status').innerText());
  await page.getByRole('button', { name: 'Use for “Heart”' }).click();
  await expect(tray(page).getByRole('status')).toHaveText(`${found - 1} levels found`);
  await expect(verdict(page)).toHaveText('One solution');
  expect(treesIn(await drawnTents(page))).toEqual(heart);
  await page.getByRole('button', { name: 'Keep candidate 2' }).click();
  await expect(levelList(page).getByRole('option').last()).toHaveAttribute(
    'aria-setsize',
    String(Number(before) + 1),
  );
  await page.getByRole('button', { name: 'Close candidates' }).click();

  await test.step('locks that conflict are named and marked', async () => {
    await paste(page, caseNamed('tents-heart-impossible'));
    await expect(notices(page)).toContainText('Added 1 level');
    await command(page, 'Complete this level');
    await page.getByRole('button', { name: /^Find \d/ }).click();
    await expect(tray(page).getByRole('alert')).toContainText('keeps the trees at row');
    await expect(page.locator('.shaping .finding-mark')).toHaveAttribute('d', /^M/);
    await page.getByRole('button', { name: 'Close candidates' }).click();
  });
});

test('a region is moved, turned and carried to another level from the keyboard', async ({
  shared: { page },
}) => {
  await expect(verdict(page)).toBeVisible();
  await newLevel(page, 'Tents', 'Source');
  await resizeBoard(page, 4, 3);
  await clickCell(page, [0, 0]);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shows = (board: string) => expect.poll(() => drawnTents(page)).toBe(board);
  await press('v', 'ArrowRight', 'Shift+ArrowRight', 'Space', 'ArrowDown', 'ArrowRight', 'Space');
  await shows('....0/.Rt.1/....0/0010');
  await press('ControlOrMeta+z');
  await shows('Rt..1/....0/....0/0100');
  await press('ControlOrMeta+Shift+z', 'r');
  await shows('....0/.R..0/.t..1/0100');
  await press('ControlOrMeta+c');
  await command(page, 'Insert column left');
  await shows('.....0/..R..0/..t..1/00100');

  await newLevel(page, 'Tents', 'Target');
  await resizeBoard(page, 3, 3);
  await clickCell(page, [0, 2]);
  await press('ControlOrMeta+v');
  await shows('..R0/..t1/...0/001');
  await drag(page, [0, 2], [1, 0]);
  await shows('...0/R..0/t..1/100');
});
