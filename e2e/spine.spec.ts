import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as designer from './support/designer.ts';
import {
  carry,
  drag,
  levelList,
  moveTo,
  notices,
  steps,
  tool,
  verdict,
} from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';
import { drawnTents } from './support/tents.ts';

test('a level is drawn, proven, kept over a restart, exported and checked', async ({
  launch,
  folder,
}) => {
  const first = await launch({ isFirstStart: true });
  let { page } = first;
  await expect(verdict(page)).toHaveText('One solution');
  await designer.command(page, 'New pack');
  await page.getByLabel('Pack name').fill('Trial run');
  await designer.newLevel(page, 'Tents', 'Two trees');
  await designer.resizeBoard(page, 4, 4);

  await drag(page, tool(page, 'Tree'), [0, 1]);
  await drag(page, tool(page, 'Tent'), [0, 0]);
  await drag(page, tool(page, 'Tree'), [3, 1]);
  await drag(page, tool(page, 'Tent'), [3, 2]);
  await expect.poll(() => drawnTents(page)).toBe('tR..1/....0/....0/.Rt.1/1010');
  await expect(verdict(page)).toHaveText('2 solutions');
  await expect(page.locator('.hatching.undecided path')).toHaveAttribute('d', /^(M[^M]+){4}$/);

  await page.getByRole('button', { name: 'Export pack' }).click();
  await expect(notices(page)).toContainText('1 level has an error');
  await expect(notices(page).getByRole('button', { name: 'Two trees' })).toBeVisible();

  // The verdict follows the pointer before it is released.
  await carry(page, [3, 1], [3, 3]);
  await expect(verdict(page)).toHaveText('One solution');
  await expect(page.locator('.drag-badge')).toHaveText(/Drop here: one solution, \d\.\d/);
  await moveTo(page, [3, 1]);
  await expect(verdict(page)).toHaveText('2 solutions');
  await moveTo(page, [3, 3]);
  await page.mouse.up();
  await expect.poll(() => drawnTents(page)).toBe('tR..1/....0/....0/..tR1/1010');
  await expect(verdict(page)).toHaveText('One solution');

  await steps(page).first().click();
  await expect(steps(page).first()).toContainText(/Empty Field|Finish With Grass/);
  await expect.poll(() => drawnTents(page)).toBe('.R..1/....0/....0/...R1/1010');
  const count = await steps(page).count();
  for (let step = 2; step <= count; step++) {
    await page.getByRole('button', { name: 'Next step' }).click();
    await expect(page.getByText(`Step ${step} of ${count}`)).toBeVisible();
    await expect(steps(page).nth(step - 1)).toHaveAttribute('aria-selected', 'true');
  }
  await expect.poll(() => drawnTents(page)).toBe('TR..1/....0/....0/..TR1/1010');

  await designer.saved(page);
  await first.close();
  const second = await launch({ userDataDir: first.userDataDir });
  ({ page } = second);
  await expect(levelList(page).getByRole('option')).toHaveText([/Two trees/]);
  await expect.poll(() => drawnTents(page)).toBe('tR..1/....0/....0/..tR1/1010');

  await second.answerOpenDialog(folder);
  await designer.exportAs(page, 'Data');
  await expect(notices(page)).toContainText('Exported 1 level');
  const brand = JSON.parse(readFileSync(join(folder, 'brand.json'), 'utf8'));
  expect(brand).toMatchObject({ name: 'Trial run', content: { stageCount: 1 } });
  expect(levelproof('check', folder)).toMatchObject({ status: 0 });
});
