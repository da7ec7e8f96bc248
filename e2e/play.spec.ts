import type { Page } from '@playwright/test';
import * as designer from './support/designer.ts';
import { clickCell, drag } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { finish, playPasted, tentsLevel } from './support/play.ts';
import { drawnStack } from './support/stack.ts';
import { drawnTents } from './support/tents.ts';

const hint = (page: Page) => page.getByRole('group', { name: 'Hint' });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('Tents: a mistake is named, hints lead back and on, and a restart loses nothing', async ({
  launch,
}) => {
  const first = await launch();
  let { page } = first;
  await playPasted(page, tentsLevel);
  await page.getByRole('textbox', { name: 'Tester' }).fill('Tester one');
  await clickCell(page, [2, 2]);
  await expect(page.locator('.play-card.broken')).toContainText('Too Many Tents');
  await page.getByRole('button', { name: 'Undo move' }).click();

  await drag(page, [0, 1], [0, 0]);
  await clickCell(page, [3, 1], 'right');
  await clickCell(page, [2, 2], 'right');
  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect(hint(page)).toContainText('Dead end');
  await hint(page).getByRole('button', { name: 'Take it back' }).click();
  await expect(page.locator('.play-card.broken')).toBeHidden();

  await designer.saved(page);
  await first.close();
  ({ page } = await launch({ userDataDir: first.userDataDir }));
  await expect(page.getByRole('textbox', { name: 'Tester' })).toHaveValue('Tester one');
  await expect.poll(() => drawnTents(page)).toBe('TR..1/....1/...R0/R...1/1101');
  const board = page.getByTestId('board');
  const before = await board.innerHTML();
  await page.getByRole('button', { name: 'Undo move' }).click();
  await expect.poll(() => board.innerHTML()).not.toBe(before);
  await page.getByRole('button', { name: 'Restart' }).click();
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect.poll(() => drawnTents(page)).toBe('TR..1/....1/...R0/R...1/1101');

  const tester = page.getByRole('textbox', { name: 'Tester' });
  for (const [name, row] of [
    ['Tester two', /^\.R/],
    ['Tester one', /^TR/],
  ] as const) {
    await tester.fill(name);
    await tester.press('Enter');
    await expect.poll(() => drawnTents(page)).toMatch(row);
  }
  await page.getByRole('button', { name: 'Approved' }).click();
  await expect(page.getByText('counts once you have solved')).toBeVisible();
  await expect(page.locator('.tents-link')).toHaveAttribute('d', /^M/);

  for (let asked = 0; asked < 20 && !(await finish(page).isVisible()); asked++) {
    await page.getByRole('button', { name: 'Hint', exact: true }).click();
    await expect(hint(page)).toContainText('Where to look');
    for (const name of ['Why?', 'Show the move', 'Make the move']) {
      await hint(page).getByRole('button', { name }).click();
    }
    await expect(hint(page)).toBeHidden();
  }
  await expect(finish(page)).toContainText(/Solved!.*2 mistakes/);
  await expect.poll(() => drawnTents(page)).toBe('TR..1/...T1/...R0/RT..1/1101');
});

test('Fit: another tiling than the stored one wins, by pointer and keyboard', async ({
  shared,
}) => {
  const { page } = shared;
  await playPasted(page, {
    ...{ kind: 'fit', title: 'Two bars', rows: 2, cols: 3 },
    pieces: [
      { id: 'A', shape: ['##', '##'], home: [0, 0], seat: [0, -2.28] },
      { id: 'B', shape: ['#', '#'], home: [0, 2], seat: [0, 3.28] },
    ],
  } as { title: string });
  await drag(page, [0, 3.28], [0.2, 0.3]);
  await expect(page.locator('[data-testid=board] [data-piece=B]')).toHaveAttribute(
    'transform',
    'translate(0 0)',
  );

  // The run goes on with the seats as they are now.
  await page.keyboard.press('p');
  await designer.command(page, 'Scramble');
  const seats = page.getByTestId('seats').locator('[data-piece=A]');
  await expect(seats).not.toHaveAttribute('transform', 'translate(-2.28 0)');
  const seat = await seats.getAttribute('transform');
  await designer.command(page, 'Playtest view');
  for (const place of [seat, 'translate(0 0)']) {
    await expect(page.locator(`.play-pane [data-piece][transform="${place}"]`)).toBeVisible();
  }
  const thumbnail = designer.levelList(page).getByRole('option', { name: /Two bars/ });
  await expect(thumbnail.locator(`.fit-area[transform="${seat}"]`)).toBeVisible();

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('application')).toBeHidden();
  await page.getByRole('button', { name: 'Go on' }).click();
  await press(page, '.', ...Array(4).fill(['ArrowUp', 'ArrowLeft']).flat(), 'ArrowRight', 'Space');
  await expect(finish(page)).toContainText('Solved!');

  // Once it may be turned, the bar no longer opens upright, as the solution has it.
  await designer.command(page, 'Design view');
  await designer.command(page, 'Board…');
  await page.getByRole('radio', { name: 'Turn', exact: true }).click();
  await page.keyboard.press('Escape');
  const bar = page.getByTestId('seats').locator('[data-piece=B] .fit-area');
  await expect(bar).toHaveAttribute('d', 'M0 0h1v1h-1zM1 0h1v1h-1z');
});

test('Stack: undo goes back past a hold, and the pack plays on in order', async ({ shared }) => {
  const { page } = shared;
  const level = {
    kind: 'stack',
    title: 'Keyhole',
    field: ['XXXX___XXX', 'XXXXX_XXXX'],
    queue: 'TIO',
  };
  await playPasted(page, { ...level, hold: true, goal: { type: 'clear' } } as { title: string });
  await page.keyboard.press('Alt+ArrowUp');
  await press(page, 'c', 'Space');
  await expect.poll(() => drawnStack(page)).toMatchObject({ held: 'T', queue: '' });
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect
    .poll(() => drawnStack(page))
    .toEqual({ field: level.field.join('/'), held: '', queue: 'IO' });

  await press(page, 'x', 'x', 'ArrowRight', 'Space');
  await expect(finish(page)).toContainText('Solved!');
  const last = await designer.levelList(page).locator('.level-title').last().textContent();
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(designer.levelTitle(page)).toHaveValue(last!);
  await expect(finish(page)).toBeHidden();
});
