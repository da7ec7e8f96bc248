import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { clickCell, command, levelList, pointOf, type Cell } from './support/designer.ts';
import { fingerOn } from './support/finger.ts';
import { build, button, installInto, runScript, stages, test } from './support/game.ts';
import { expect, levelproof } from './support/launch.ts';
import { finish, stackLevel, tentsLevel } from './support/play.ts';

const cellsOf = (rows: string[], letter: string): Cell[] =>
  rows.flatMap((letters, row) =>
    [...letters].flatMap((it, column): Cell[] => (it === letter ? [[row, column]] : [])),
  );

function generated(kind: string, size: string) {
  const level = JSON.parse(levelproof('generate', kind, '--size', size, '--seed', 'touch').stdout);
  return { ...level, id: kind };
}

const smallControls = (page: Page) =>
  page.getByRole('button').evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height, right, bottom } = it.getBoundingClientRect();
      const isCut = right > innerWidth || bottom > innerHeight;
      return Math.min(width, height) < 44 || isCut ? (it.ariaLabel ?? it.textContent) : [];
    }),
  );

test('every kind is solved by finger alone, upright and sideways', async ({
  folder,
  bare: { page },
}) => {
  const [tents, fit] = [generated('tents', '15x15'), generated('fit', '10x17')];
  const file = build(folder, [tents, fit, stackLevel], 'game.html', '--html', '--for', 'players');
  writeFileSync(join(folder, 'tents.json'), JSON.stringify(tents));
  const { solution } = JSON.parse(
    levelproof('analyse', join(folder, 'tents.json'), '--json').stdout,
  );
  const finger = await fingerOn(page);
  async function enter(name: string) {
    await finger.tap(button(page, name));
    await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
    await finger.tap(button(page, 'Got it'));
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await smallControls(page)).toEqual([]);
  }

  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await finger.hold(width, height);
    await page.goto(pathToFileURL(file).href);
    await page.evaluate(() => localStorage.clear());
    await page.reload();

    await enter('Start');
    const [first, ...others] = cellsOf(solution, 'T');
    const at = await pointOf(page, first);
    await finger.slide([at, { x: at.x + 9, y: at.y + 9 }]);
    await expect(page.locator('.play-goal')).toContainText('Tap for a tent');
    const cellWidth = async () => (await pointOf(page, [7, 8])).x - (await pointOf(page, [7, 7])).x;
    const [before, { x, y }] = [await cellWidth(), await pointOf(page, [7, 7])];
    await finger.slide(
      [
        { x: x - 30, y },
        { x: x - 70, y },
      ],
      [
        { x: x + 30, y },
        { x: x + 70, y },
      ],
    );
    await expect.poll(cellWidth).toBeGreaterThan(2 * before);
    await finger.tap(page.locator('.play-zoom'));
    await expect.poll(cellWidth).toBeCloseTo(before);
    for (const cell of others) await finger.tap(cell);
    await expect(finish(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();

    await enter('Next stage');
    const beside = fit.pieces.find(({ seat }) => seat[0] >= 0 && seat[1] >= fit.cols);
    const grip = beside.shape[0].indexOf('#');
    const foot = await pointOf(page, [
      beside.home[0] + beside.shape.length - 0.5,
      beside.home[1] + grip,
    ]);
    // A dragged piece floats 30 pixels above the finger.
    await finger.slide([
      await pointOf(page, [beside.seat[0], beside.seat[1] + grip]),
      { x: foot.x, y: foot.y + 30 },
    ]);
    for (const { shape, seat, home } of fit.pieces.filter((piece) => piece !== beside)) {
      const [[row, column]] = cellsOf(shape, '#');
      await finger.tap([seat[0] + row, seat[1] + column]);
      await finger.tap([home[0] + row, home[1] + column]);
    }
    await expect(finish(page)).toBeVisible();

    await enter('Next stage');
    const purse = page.locator('.game-bar .game-coins');
    const coins = Number(await purse.innerText());
    await finger.tap(button(page, /^Hint/));
    await expect(page.getByRole('group', { name: 'Hint' })).toContainText('Where to look');
    await expect(purse).toHaveText(String(coins - 3));
    await finger.tap(button(page, 'Close the hint'));
    await finger.tap(button(page, 'Turn left'));
    await finger.tap(button(page, 'Turn left'));
    const [from, to] = [await pointOf(page, [19, 2]), await pointOf(page, [19, 3.6])];
    await finger.slide([from, to]);
    await finger.tap(button(page, 'Drop'));
    await expect(finish(page).getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
    await finger.tap(button(page, 'All stages'));
    await expect(stages(page)).toHaveCount(3);
  }
});

test('a game is rebranded in the app, plays in German, and goes on offline', async ({
  folder,
  launch,
  bare: { page },
}) => {
  const designer = await launch();
  const { page: app } = designer;
  const input = join(folder, 'camp.json');
  writeFileSync(
    input,
    JSON.stringify(
      ['one', 'two'].map((id, index) => ({
        ...tentsLevel,
        id,
        ...(index && { grid: ['RX'], rowClues: [1], colClues: [0, 1] }),
      })),
    ),
  );
  levelproof('source', input, '--out', join(folder, 'source'), '--name', 'Lager');
  await expect(levelList(app)).toBeVisible();
  await designer.answerOpenDialog(join(folder, 'source'));
  await command(app, 'Open a source folder');
  await expect(app.getByLabel('Pack name')).toHaveValue('Lager');
  await command(app, 'Game view');
  const shown = app.getByRole('region', { name: 'Preview' });

  const logo = join(folder, 'logo.svg');
  writeFileSync(
    logo,
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 2L1 0L2 2" fill="#c50"/></svg>',
  );
  const choosing = app.waitForEvent('filechooser');
  await app.getByRole('group', { name: 'Logo' }).getByRole('button', { name: 'Choose…' }).click();
  await (await choosing).setFiles(logo);
  await expect(shown.locator('.game-logo')).toBeVisible();
  await app.getByLabel('Accent').fill('#ffee00');
  await expect(app.getByRole('alert').first()).toContainText('accent on background cannot be read');
  await app.getByLabel('Accent').fill('#8a3200');
  await expect(app.getByRole('alert')).toHaveCount(0);
  await app.getByRole('radio', { name: 'Words' }).click();
  await app.getByRole('textbox', { name: 'Language' }).fill('de');
  const words = {
    'title.start': '<b>Los</b>',
    'rules.done': 'Klar',
    'play.next': 'Weiter',
    'coins, one': '{count} Münze',
    'coins, other': '{count} Münzen',
  };
  for (const [name, text] of Object.entries(words))
    await app.getByRole('textbox', { name, exact: true }).fill(text);
  await button(app, '<b>Los</b>').click();
  await shown.getByRole('button', { name: 'Klar' }).click();
  await clickCell(app, [0, 0]);
  await app.keyboard.press('ControlOrMeta+z');
  await expect(shown.getByRole('button', { name: 'Redo' })).toBeEnabled();

  await expect
    .poll(() => readFileSync(join(folder, 'source/pack.json'), 'utf8'))
    .toContain('Münzen');
  const shell = join(folder, 'shell');
  expect(levelproof('build', join(folder, 'source'), '--out', shell, '--shell').status).toBe(0);
  installInto(shell);
  expect(runScript(shell, 'build').status).toBe(0);
  const server = await preview({ root: shell, preview: { host: '127.0.0.1', port: 0 } });
  const scripts: string[] = [];
  page.on('request', (request) =>
    scripts.push(...(/assets\/(.*\.js)$/.exec(request.url())?.slice(1) ?? [])),
  );
  try {
    await page.goto(server.resolvedUrls!.local[0]);
    await expect(button(page, '<b>Los</b>')).toHaveCSS('background-color', 'rgb(138, 50, 0)');
    const sizeOf = (name: string) =>
      gzipSync(readFileSync(join(shell, 'dist/assets', name))).length;
    expect(scripts.map(sizeOf).reduce((sum, size) => sum + size)).toBeLessThan(200_000);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match(location.href))))
      .toBe(true);
  } finally {
    await server.close();
  }
  const textOf = (name: string) => readFileSync(join(shell, 'dist/assets', name), 'utf8');
  const isOfStack = (name: string) => name.endsWith('.js') && textOf(name).includes('T-spin');
  expect([
    readdirSync(join(shell, 'dist/assets')).some(isOfStack),
    scripts.some(isOfStack),
  ]).toEqual([true, false]);

  await page.reload();
  const finger = await fingerOn(page);
  await finger.hold(390, 844);
  await finger.tap(button(page, '<b>Los</b>'));
  await finger.tap(button(page, 'Klar'));
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const cell of [
    [0, 0],
    [1, 3],
    [3, 1],
  ] as Cell[])
    await finger.tap(cell);
  await expect(finish(page).getByRole('img', { name: /^\d+ Münzen$/ })).toBeVisible();
  await finger.tap(button(page, 'Weiter'));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2.');
  await finger.tap(button(page, /^Hint/));
  await expect(page.getByRole('group', { name: 'Hint' }).locator('span').first()).toHaveText(
    'Where to look.',
  );
});
