import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { commitAll, git, levelOf } from '../src/host/source/test-support/desk.ts';
import { axeViolations } from './support/axe.ts';
import {
  clickCell,
  command,
  exportAs,
  levelList,
  levelTitle,
  notices,
  paste,
  rename,
  tool,
} from './support/designer.ts';
import { expect, levelproof, test } from './support/launch.ts';
import { finish, tentsLevel } from './support/play.ts';

const titles = (page: Page) => levelList(page).locator('.level-title');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]);

async function open(page: Page, title: string) {
  await titles(page).getByText(title, { exact: true }).click();
  await expect(levelTitle(page)).toHaveValue(title);
}

/** A hidden clue makes another puzzle with the same solution. */
async function hideClue(page: Page, cell: [number, number]) {
  await tool(page, 'Clue').click();
  await clickCell(page, cell, 'right');
}

async function newPackOf(page: Page, levels: object[]) {
  await command(page, 'New pack');
  await command(page, 'Design view');
  await paste(page, JSON.stringify(levels));
  await expect(page.getByText(`${levels.length} of ${levels.length} ready to ship`)).toBeVisible();
}

test('two designers work on two branches, merge, sync and export the same pack', async ({
  launch,
  folder,
}) => {
  const [first, second] = ['first', 'second'].map((name) => join(folder, name));
  const pull = (into: string, from: string, branch: string) =>
    git(into, 'pull', '--no-rebase', '--no-edit', from, branch);
  const status = (clone: string) => expect.poll(() => git(clone, 'status', '--porcelain'));
  mkdirSync(first);
  git(first, 'init', '-b', 'one');
  let one = await launch();
  await newPackOf(
    one.page,
    ['oak', 'elm', 'ash'].map((id, index) => levelOf(id, index + 1)),
  );
  await one.answerOpenDialog(first);
  await command(one.page, 'Link a source folder');
  await expect(one.page.locator('.source-status')).toHaveText('In sync');
  commitAll(first);
  git(folder, 'clone', first, second);
  git(second, 'checkout', '-b', 'other');

  await command(one.page, 'Design view');
  await rename(one.page, 'Old oak');
  await paste(one.page, JSON.stringify(levelOf('yew', 4)));
  await expect(levelTitle(one.page)).toHaveValue('yew');
  // Closing at once must still write the last edit.
  await one.close();
  await status(first).toContain('yew');
  commitAll(first);

  const other = await launch();
  const { page } = other;
  await other.answerOpenDialog(second);
  await command(page, 'Open a source folder');
  await expect(titles(page)).toHaveText(['oak', 'elm', 'ash']);
  await command(page, 'Design view');
  await hideClue(page, [1, 2]);
  await open(page, 'ash');
  await command(page, 'Move level earlier');
  await paste(page, JSON.stringify(levelOf('fir', 5)));
  await status(second).toContain('fir');
  commitAll(second);
  pull(second, first, 'one');
  const merged = ['Old oak', 'ash', 'elm', /fir|yew/, /fir|yew/];
  await expect(titles(page)).toHaveText(merged);

  await test.step('the sync is one undo step', async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(titles(page)).toHaveText(['oak', 'ash', 'elm', 'fir']);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(titles(page)).toHaveText(merged);
  });

  pull(first, second, 'other');
  const outs = ['by-other', 'by-one', 'by-ci'].map((name) => join(folder, name));
  await other.answerOpenDialog(outs[0]);
  await exportAs(page, 'Data');
  await expect(notices(page)).toContainText('Exported 5 levels');
  await other.close();
  one = await launch({ userDataDir: one.userDataDir });
  await expect(titles(one.page)).toHaveText(merged);
  await one.answerOpenDialog(outs[1]);
  await exportAs(one.page, 'Data');
  await expect(notices(one.page)).toContainText('Exported 5 levels');
  expect(levelproof('build', first, '--out', outs[2]).stderr).toContain('Wrote and checked 5');
  expect(outs.map(filesIn)).toEqual(Array(3).fill(filesIn(outs[0])));
  expect(JSON.parse(readFileSync(join(outs[2], 'public/stages/oak.json'), 'utf8'))).toMatchObject({
    title: 'Old oak',
    colClues: [0, 1, null],
  });
});

test('a rejection holds a stage back until it is mended and retested', async ({
  shared,
  folder,
}) => {
  const { page, answerOpenDialog } = shared;
  const solve = async () => {
    for (const cell of [
      [0, 0],
      [1, 3],
      [3, 1],
    ] as [number, number][])
      await clickCell(page, cell);
    await expect(finish(page)).toBeVisible();
  };
  await newPackOf(page, [{ ...tentsLevel, id: 'three' }]);
  await answerOpenDialog(folder);
  await command(page, 'Playtest view');
  await page.getByRole('textbox', { name: 'Tester' }).fill('Tester');
  await page.getByRole('textbox', { name: 'Note' }).fill('The zero gives it away');
  await page.getByRole('button', { name: 'Add note' }).click();
  await page.getByRole('button', { name: 'Needs work' }).click();

  await page.getByRole('radio', { name: 'Inbox' }).click();
  await expect(page.getByText('0 of 1 ready to ship')).toBeVisible();
  await page.getByRole('textbox', { name: 'Reply' }).fill('Hiding it');
  await page.keyboard.press('Enter');
  await expect(page.locator('.note-card .reply')).toContainText('Hiding it');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Play', exact: true }).click();

  await command(page, 'Design view');
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText(
    'The zero gives it away',
  );
  await hideClue(page, [2, 4]);
  await exportAs(page, 'Data');
  await expect(page.getByRole('list', { name: 'Held back' })).toContainText('needs a retest');
  await page.keyboard.press('Escape');
  expect(readdirSync(folder)).toEqual([]);

  await command(page, 'Playtest view');
  await expect(page.getByRole('region', { name: 'Retest' })).toContainText(
    /zero gives it away.*Hiding it/,
  );
  await solve();
  await page.getByRole('button', { name: 'Approved' }).click();
  await command(page, 'Design view');
  await expect(page.getByText('1 of 1 ready to ship')).toBeVisible();
  await page.getByRole('button', { name: 'Export pack' }).click();
  await page.getByRole('textbox', { name: 'Name this release' }).fill('1.0');
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(notices(page)).toContainText('Exported 1 level');

  await hideClue(page, [0, 4]);
  await command(page, 'Changes since a release');
  await expect(page.getByRole('group', { name: 'Changes for players' })).toContainText(
    /Since “1.0”.*Edited Three trees/,
  );
});

test('chapters, a block of stages and a typed field are set up in the pack view', async ({
  shared,
}) => {
  const { page } = shared;
  const levels = ['oak', 'elm', 'ash', 'yew'].map((id, index) => ({
    ...levelOf(id, index + 1),
    par: index,
  }));
  await newPackOf(page, levels);
  await command(page, 'Pack view');
  const number = (stage: number) =>
    page.getByRole('row', { name: `Stage ${stage}` }).locator('.stage-number');
  await number(3).click();
  await number(4).click({ modifiers: ['Shift'] });
  await page.getByLabel('Move to stage').fill('1');
  await page.keyboard.press('Enter');
  await expect(titles(page)).toHaveText(['ash', 'yew', 'oak', 'elm']);
  await number(3).click();
  await page.getByRole('button', { name: 'Start a chapter here' }).click();
  await expect(page.locator('.chapter-flag')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Set up' }).click();
  await page.getByRole('region', { name: 'Fields' }).getByRole('button', { name: /par/ }).click();
  await expect(page.getByLabel('par of yew')).toHaveValue('3');
  await expect(page.getByLabel('Remove yew from the pack')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('par of yew').fill('77');
  await page.keyboard.press('Enter');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('searchbox').first().fill('77');
  await expect(titles(page)).toHaveText(['yew']);
});
