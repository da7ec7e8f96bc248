import type { Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';
import { axeViolations } from './support/axe.ts';
import { command, tool, verdict, openFirstOfKind } from './support/designer.ts';
import { expect, test } from './support/launch.ts';

test('the tour is offered once, and again from Help', async ({ launch }) => {
  const first = await launch({ withTour: true, isFirstStart: true });
  const tour = (page: Page) => page.getByRole('region', { name: 'Tour' });
  await expect(tour(first.page)).toContainText('1 of 4');
  for (const name of ['Next', 'Next', 'Next', 'Done']) {
    await tour(first.page).getByRole('button', { name }).click();
  }
  await expect(tour(first.page)).toBeHidden();
  await first.close();

  const { page } = await launch({ userDataDir: first.userDataDir, withTour: true });
  await expect(verdict(page)).toBeVisible();
  await expect(tour(page)).toBeHidden();
  await command(page, 'Take the tour');
  await expect(tour(page)).toBeVisible();
});

test('a rebound shortcut, the zoom, and the sizes of the window and its panes are remembered', async ({
  launch,
}) => {
  const first = await launch({ size: { width: 1300, height: 800 } });
  let { page } = first;
  await expect(verdict(page)).toBeVisible();
  await page.keyboard.press('F1');
  await page.getByRole('button', { name: 'Erase tool: E' }).click();
  await page.keyboard.press('1');
  await expect(page.getByRole('dialog')).toContainText('1 no longer runs “Tree tool”');
  await page.getByRole('button', { name: 'Done' }).click();

  const listWidth = async () => (await page.getByRole('navigation').boundingBox())!.width;
  const before = await listWidth();
  await page.mouse.move(before + 0.5, 300);
  await page.mouse.down();
  await page.mouse.move(before + 50.5, 300, { steps: 4 });
  await page.mouse.up();
  await expect.poll(listWidth).toBeCloseTo(before + 50, -1);
  await page.keyboard.press('ControlOrMeta+-');
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(Math.round(1300 / 0.9));
  await first.close();

  ({ page } = await launch({ userDataDir: first.userDataDir, size: null }));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(Math.round(1300 / 0.9));
  await expect.poll(listWidth).toBeCloseTo(before + 50, -1);
  await expect(verdict(page)).toBeVisible();
  await page.keyboard.press('1');
  await expect(tool(page, 'Erase')).toHaveAttribute('aria-pressed', 'true');
});

/** Accessibility violations, and controls that reach past the edge of the window or their dialog. */
async function faultsOf(page: Page, options: RunOptions): Promise<string[]> {
  const clipped = await page
    .locator('.top-bar button, .tool-bar button, .scrubber button')
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (button) =>
            button.getBoundingClientRect().right > innerWidth ||
            button.getBoundingClientRect().left < 0,
        )
        .map((button) => `clipped: ${button.outerHTML}`),
    );
  const cutOff = await page
    .locator('[role=dialog] :is(button, label)')
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) =>
            control.getBoundingClientRect().right >
            control.closest('[role=dialog]')!.getBoundingClientRect().right,
        )
        .map((control) => `cut off: ${control.textContent}`),
    );
  return [...(await axeViolations(page, options)), ...clipped, ...cutOff];
}

// A theme changes only colours, so the other rules need to run in only one.
const rulesByTheme = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

for (const [theme, rules] of Object.entries(rulesByTheme)) {
  test(`every view is accessible and whole in the smallest window, in the ${theme} theme`, async ({
    shared,
  }) => {
    const { page, resize } = shared;
    await resize({ width: 1100, height: 700 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const look = async (name: string, landmark: string) => {
      await expect(page.locator(landmark).first()).toBeVisible();
      expect.soft(await faultsOf(page, rules), name).toEqual([]);
    };
    await command(page, `Theme: ${theme}`);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await expect(page.getByText(/^(\d+) of \1 ready to ship$/)).toBeVisible();
    for (const kind of ['Stack', 'Fit', 'Tents']) {
      await openFirstOfKind(page, kind);
      await look(`${kind} editor`, `[aria-label="${kind} board"]`);
      await page.keyboard.press('p');
      await look(`${kind} play`, '.play-pane');
      await page.keyboard.press('p');
    }
    await page.keyboard.press('p');
    await page.getByRole('button', { name: 'Tricky' }).click();
    for (const [mode, landmark] of [
      ['Proof', '.play-pane'],
      ['Runs', '.run'],
      ['Pack report', '.report figure'],
    ]) {
      await page.getByRole('radio', { name: mode }).click();
      await look(mode, landmark);
    }
    await page.getByRole('radio', { name: 'Protocol' }).click();
    await look('Protocol', '.protocol-view');
    await page.getByRole('radio', { name: 'Pack', exact: true }).click();
    await look('Pack', '.first-needed');
    for (const dialog of ['Generate levels', 'Export pack', 'History…', 'Keyboard shortcuts']) {
      await command(page, dialog);
      await look(dialog, '[role=dialog]');
      await page.keyboard.press('Escape');
    }
  });
}
