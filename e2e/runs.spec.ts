import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  clickCell,
  command,
  levelTitle,
  notices,
  paste,
  tool,
  verdict,
} from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { finish, playPasted, tentsLevel } from './support/play.ts';
import { drawnTents } from './support/tents.ts';

const level = { ...tentsLevel, id: 'three-trees' };

test("a tester's run travels to the designer, who replays it and acts on its note", async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'sent.levelruns');
  const tester = await launch();
  let { page } = tester;
  await playPasted(page, level);
  await page.getByRole('textbox', { name: 'Tester' }).fill('=1+1');
  await clickCell(page, [0, 0]);
  await page.getByRole('textbox', { name: 'Note' }).fill('This corner is <b>free</b>');
  await page.getByRole('button', { name: 'Pin to a cell' }).click();
  await clickCell(page, [0, 0]);
  await page.getByRole('button', { name: 'Add note' }).click();
  await clickCell(page, [1, 3]);
  await clickCell(page, [3, 1]);
  await expect(finish(page)).toBeVisible();
  await page.getByRole('button', { name: 'Tricky' }).click();
  await page.getByRole('button', { name: 'Approved' }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Left in the box');
  await tester.answerSaveDialog(file);
  await page.getByRole('button', { name: 'Save runs…' }).click();
  await expect(notices(page)).toContainText('Saved 1 run');
  await tester.close();

  const designer = await launch();
  ({ page } = designer);
  await expect(verdict(page)).toBeVisible();
  await paste(page, JSON.stringify(level));
  await expect(levelTitle(page)).toHaveValue(level.title);
  await designer.answerOpenDialog(file);
  await command(page, 'Import runs');
  await expect(notices(page)).toContainText('Added 1 run,');
  await command(page, 'Import runs');
  await expect(notices(page)).toContainText('Added 0 runs, updated 0, already had 1');

  await notices(page).getByRole('button', { name: 'See the pack report' }).click();
  await page.getByRole('radio', { name: 'Runs' }).click();
  const runs = page.getByRole('complementary', { name: 'Runs' });
  await expect(runs).toContainText(/=1\+1.*Approved.*felt tricky.*This corner is <b>free<\/b>/);
  await expect(runs).toContainText(/2 · .*Left in the box/);
  await expect(page.locator('.heat')).toHaveCount(3);
  await runs.getByRole('button', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'Later' }).click();
  await expect.poll(() => drawnTents(page)).toBe('TR..1/....1/...R0/R...1/1101');
  await page.getByRole('button', { name: 'Play the replay' }).click();
  await expect.poll(() => drawnTents(page)).toBe('TR..1/...T1/...R0/RT..1/1101');
  await runs.getByRole('button', { name: 'Resolve' }).first().click();
  await expect(runs.getByRole('button', { name: 'Reopen' })).toBeVisible();

  await page.getByRole('radio', { name: 'Pack report' }).click();
  await expect(page.locator('.report-dot')).toHaveCount(2);
  await expect(page.getByRole('row', { name: /Three trees/ })).toContainText('1 of 1');
  await designer.answerSaveDialog(join(folder, 'report.csv'));
  await page.getByRole('button', { name: 'CSV…' }).click();
  await expect(notices(page)).toContainText('report.csv');
  expect(readFileSync(join(folder, 'report.csv'), 'utf8')).toContain("'=1+1");

  await page.keyboard.press('p');
  await tool(page, 'Clue').click();
  await clickCell(page, [2, 4]);
  await page.keyboard.press('p');
  await page.getByRole('radio', { name: 'Runs' }).click();
  await expect(runs).toContainText('Out of date');
});
