import * as designer from './support/designer.ts';
import { carry, drag, steps, tool, verdict } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { drawnStack, queuePlace } from './support/stack.ts';

test('a level is built by dragging, and its solution is watched', async ({ shared }) => {
  const { page } = shared;
  const piece = (name: string) => page.getByRole('button', { name: `${name} piece` });
  await designer.newLevel(page, 'Stack', 'Keyhole');
  await drag(page, [21, 0], [21, 4]);
  await drag(page, [21, 6], [21, 9]);
  await drag(page, [20, 0], [20, 3]);
  await drag(page, [20, 7], [20, 9]);

  await carry(page, piece('T'), [20, 5]);
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await page.mouse.up();
  await expect.poll(() => drawnStack(page)).toMatchObject({ field: 'XXXXTTTXXX/XXXXXTXXXX' });

  await tool(page, 'Piece').click();
  await carry(page, [20, 5], queuePlace(0));
  await expect(verdict(page)).toHaveText('One solution');
  await page.mouse.up();
  await drag(page, piece('L'), queuePlace(1));
  await drag(page, queuePlace(1), queuePlace(0));
  await expect
    .poll(() => drawnStack(page))
    .toMatchObject({ field: 'XXXX___XXX/XXXXX_XXXX', queue: 'LT' });
  await expect(steps(page)).toHaveText([/hold/i]);

  await tool(page, 'Hold on').click();
  await expect(verdict(page)).toHaveText('No solution');
  const finding = page.getByRole('listitem').filter({ hasText: /with hold/i });
  await finding.getByRole('button').first().click();
  await expect(verdict(page)).toHaveText('One solution');

  await page.getByRole('button', { name: 'Play the walk' }).click();
  const outlineOf = (name: string) =>
    page.locator(`.stack-blocks.${name} path`).first().getAttribute('d');
  await expect
    .poll(async () => (await outlineOf('falling')) === (await outlineOf('ghost')))
    .toBe(true);
  expect(await drawnStack(page)).toMatchObject({ held: 'L', queue: '' });
});

test('the queue explorer gives the share of a pasted fumen, and a queue is adopted', async ({
  shared,
}) => {
  const { page } = shared;
  await expect(verdict(page)).toHaveText('One solution');
  await designer.paste(page, 'https://example.org/?v115@9gC8EeE8DeF8CeG8DeC8JeAgH');
  await tool(page, 'Queues').click();
  await page.getByRole('textbox', { name: 'Pattern' }).fill('I,*p4');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Queue explorer' })).toContainText(
    /\d+ of 840 queues/,
  );
  const first = page.getByRole('toolbar', { name: 'Queues to adopt' }).getByRole('button').first();
  await expect(first).toHaveText(/^[A-Z]{5} \d+$/);
  const heightOf = async (part: string) => (await page.locator(part).boundingBox())!.height;
  expect(await heightOf('.stack-well')).toBeGreaterThan(2.5 * (await heightOf('.drawer')));
  const queue = (await first.innerText()).slice(0, 5);
  await first.click();
  await page.keyboard.press('Escape');
  await expect.poll(() => drawnStack(page)).toMatchObject({ queue });
  await expect(page.getByRole('img', { name: 'Ready', exact: true })).toBeVisible();
});

test('the keyboard paints the field and types the queue', async ({ shared }) => {
  const { page } = shared;
  await designer.newLevel(page, 'Stack', 'Typed');
  await page.getByRole('application').focus();
  for (let column = 0; column < 6; column++) {
    await page.keyboard.press('Space');
    await page.keyboard.press('ArrowRight');
  }
  for (const key of ['3', 'o', 'i', 'ArrowUp', 'Backspace']) await page.keyboard.press(key);
  await expect.poll(() => drawnStack(page)).toMatchObject({ field: 'XXXXXX____', queue: 'I' });
  await expect(verdict(page)).toHaveText('One solution');
});
