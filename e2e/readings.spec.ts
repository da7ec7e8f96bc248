import { boardPoint, clickCell, notices, paste, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { playPasted, tentsLevel } from './support/play.ts';
import { drawnTents } from './support/tents.ts';

test('an ambiguous text shows its readings, and the one that is picked is added', async ({
  shared: { page },
}) => {
  await expect(verdict(page)).toBeVisible();
  await paste(page, '1 0 0\n0 1 0\n...\n.T.\n...');
  const dialog = page.getByRole('dialog', { name: 'Which level is meant?' });
  await expect(dialog.locator('img')).toHaveCount(2);
  await dialog.getByRole('button', { name: /column clues on line 2/ }).click();
  await expect(notices(page)).toContainText('Added 1 level');
  await expect.poll(() => drawnTents(page)).toBe('.t.1/.R.0/...0/010');

  const list = (await page.getByRole('listbox', { name: 'Levels' }).boundingBox())!;
  expect((await notices(page).boundingBox())!.y).toBeGreaterThanOrEqual(list.y + list.height);
  await page.getByRole('button', { name: /^Board:/ }).click();
  await page.getByRole('button', { name: 'Mirror left to right' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('Mirror left to right');
});

test('a tap that slides is a tap, the keys stay with the board, and a proof has notes', async ({
  shared: { page },
}) => {
  await playPasted(page, tentsLevel);
  const { x, y } = await boardPoint(page, 0.5, 3);
  await page.mouse.move(x - 1, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y);
  await page.mouse.up();
  await expect.poll(() => drawnTents(page)).toMatch(/^\.RT\./);

  await page.getByRole('button', { name: 'Tricky' }).click();
  await expect(page.locator('.play-pane')).toBeFocused();

  await page.getByRole('radio', { name: 'Proof' }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Stuck here');
  await page.getByRole('button', { name: 'Pin to a cell' }).click();
  await clickCell(page, [2, 2]);
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('row 3, column 3');
});
