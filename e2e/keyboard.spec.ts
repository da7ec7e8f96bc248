import type { Page } from '@playwright/test';
import { levelList, levelTitle, paste, verdict, openFirstOfKind } from './support/designer.ts';
import { expect, test } from './support/launch.ts';
import { playPasted, tentsLevel } from './support/play.ts';

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function runCommand(page: Page, label: string): Promise<void> {
  await press(page, 'ControlOrMeta+k');
  const palette = page.getByRole('dialog', { name: 'Commands' });
  await expect(palette.getByRole('textbox').or(palette.getByRole('searchbox'))).toBeFocused();
  await page.keyboard.type(label);
  await expect(palette.locator('[role=menuitem][data-focused]')).toContainText(label);
  await press(page, 'Enter');
  await expect(palette).toBeHidden();
}

/** Tabs once round the window. Gives the stops that show no focus, and the controls never met. */
async function tabbingFaults(page: Page): Promise<string[]> {
  const met = await page.evaluateHandle(() => new Set<Element>());
  const faults: string[] = [];
  for (let stops = 0; stops < 200; stops++) {
    await press(page, 'Tab');
    const stop = await met.evaluate((seen) => {
      const focused = document.activeElement!;
      if (focused === document.body) return '';
      if (seen.has(focused)) return null;
      seen.add(focused);
      const marks = [focused, focused.parentElement!, focused.closest('label') ?? focused];
      const isShown =
        marks.some((each) => getComputedStyle(each).outlineStyle !== 'none') ||
        [...focused.querySelectorAll('.cursor, .play-cursor')].some((cursor) =>
          cursor.checkVisibility({ visibilityProperty: true }),
        );
      return isShown ? '' : `shows no focus: ${focused.outerHTML.slice(0, 200)}`;
    });
    if (stop === null) break;
    if (stop !== '') faults.push(stop);
  }
  const missed = await met.evaluate((seen) => {
    const arrowed = '[role=toolbar], [role=radiogroup], [role=listbox], [role=grid]';
    const controls = document.querySelectorAll(
      `button, input, textarea, [role=application], ${arrowed}`,
    );
    const isMet = (control: Element) =>
      [...seen].some((stop) => (control.closest(arrowed) ?? control).contains(stop));
    return [...controls]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .filter((each) => !each.matches(':disabled') && !isMet(each))
      .map((each) => `never met: ${each.outerHTML.slice(0, 200)}`);
  });
  return [...faults, ...missed];
}

test('Tab reaches every control of every view, and shows where it is', async ({ shared }) => {
  const { page } = shared;
  const walk = async (name: string, landmark: string) => {
    await expect(page.locator(landmark).first()).toBeVisible();
    expect.soft(await tabbingFaults(page), name).toEqual([]);
  };
  await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
  for (const kind of ['Stack', 'Fit', 'Tents']) {
    await openFirstOfKind(page, kind);
    await walk(`${kind} editor`, `.viewport [aria-label="${kind} board"]`);
    await press(page, 'ControlOrMeta+2');
    await walk(`${kind} play`, '.play-pane');
    await press(page, 'ControlOrMeta+1');
  }
  await press(page, 'ControlOrMeta+2');
  await page.getByRole('button', { name: 'Tricky' }).press('Enter');
  for (const [command, landmark] of [
    ['Playtest: proof', '.proof'],
    ['Playtest: runs', '.run'],
    ['Playtest: pack report', '.report figure'],
    ['Pack view', '.first-needed'],
    ['Protocol view', '.protocol-result'],
    ['Step through the test', '.protocol-commands'],
    ['Open the console', '.protocol-log'],
  ]) {
    await runCommand(page, command);
    await walk(command, landmark);
  }
});

test('panes, the level list and the stages are worked by keys alone', async ({ shared }) => {
  const { page } = shared;
  const rows = levelList(page).getByRole('option');
  await expect(verdict(page)).toBeVisible();
  await press(page, 'F6');
  await expect(rows.first()).toBeFocused();
  await press(page, 'ArrowDown');
  const title = (await rows.nth(1).locator('.level-title').textContent())!;
  await expect(levelTitle(page)).toHaveValue(title);
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown');
  await expect(page.getByRole('group', { name: 'Selected levels' })).toContainText('3 selected');
  await press(page, 'ArrowUp', 'ArrowUp', 'Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await press(page, 'F6');
  await expect(page.getByRole('listbox', { name: 'Steps' })).toBeFocused();
  await press(page, 'ArrowDown');
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  await press(page, 'F6');
  await expect(page.getByRole('slider', { name: 'Stage' })).toBeFocused();

  await press(page, 'ControlOrMeta+3', 'Shift+F6', 'Shift+F6');
  const stages = page.getByRole('grid', { name: 'Stages' }).getByRole('row');
  await expect(stages.nth(1)).toBeFocused();
  await press(page, 'Alt+ArrowUp');
  await expect(stages.filter({ hasText: title }).locator('.stage-number')).toHaveText('1');
  await press(page, 'Enter');
  await expect(page.getByRole('region', { name: 'Editor' })).toBeVisible();
  await expect(levelTitle(page)).toHaveValue(title);
});

test('a note is pinned by keys, and is kept if the window closes first', async ({ launch }) => {
  const first = await launch();
  await playPasted(first.page, tentsLevel);
  await first.page.getByRole('button', { name: 'Pin to a cell' }).press('Enter');
  await expect(first.page.getByRole('application', { name: /^Pick/ })).toBeFocused();
  await press(first.page, 'ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(first.page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  await first.page.keyboard.type('Never added');
  await first.close();

  const { page } = await launch({ userDataDir: first.userDataDir });
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText(
    'row 2, column 3Never added',
  );
});

test('boards and text fields read a Russian layout by the places of its keys', async ({
  shared,
}) => {
  const { page } = shared;
  const session = await page.context().newCDPSession(page);
  const strike = async (key: string, code: string, modifiers = 0) => {
    const windowsVirtualKeyCode = code.charCodeAt(3);
    for (const type of ['rawKeyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', {
        type,
        key,
        code,
        modifiers,
        windowsVirtualKeyCode,
      });
    }
  };
  await expect(verdict(page)).toBeVisible();
  await paste(page, JSON.stringify(tentsLevel));
  await expect(levelTitle(page)).toHaveValue(tentsLevel.title);

  await page.evaluate(() => navigator.clipboard.writeText('Три дерева'));
  await press(page, 'F2');
  const controlOrMeta = process.platform === 'darwin' ? 4 : 2;
  await strike('м', 'KeyV', controlOrMeta);
  await expect(levelTitle(page)).toHaveValue('Три дерева');
  await press(page, 'Enter');

  await strike('з', 'KeyP');
  await expect(page.getByRole('application')).toBeFocused();
  await strike('е', 'KeyT');
  await expect(page.getByTestId('board').locator('[data-figure=T]')).toHaveCount(1);
});
