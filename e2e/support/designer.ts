import type { ElectronApplication, Locator, Page } from '@playwright/test';
import { expect } from './launch.ts';

export type Cell = [row: number, column: number];
export interface Point {
  x: number;
  y: number;
}

/** Where a place on the board, in cells from its corner, is in the window. */
export function boardPoint(page: Page, row: number, column: number): Promise<Point> {
  return page.getByTestId('board').evaluate(
    (board: SVGGElement, at) => {
      const { x, y } = new DOMPoint(at.column, at.row).matrixTransform(board.getScreenCTM()!);
      return { x, y };
    },
    { row, column },
  );
}

export async function pointOf(page: Page, place: Cell | Locator): Promise<Point> {
  if (Array.isArray(place)) return boardPoint(page, place[0] + 0.5, place[1] + 0.5);
  await place.waitFor();
  const box = (await place.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function moveTo(page: Page, place: Cell | Locator): Promise<void> {
  const { x, y } = await pointOf(page, place);
  await page.mouse.move(x, y, { steps: 4 });
}

/** Presses on `from` and carries it to `to`, without letting go. */
export async function carry(page: Page, from: Cell | Locator, to: Cell | Locator): Promise<void> {
  await moveTo(page, from);
  await page.mouse.down();
  await moveTo(page, to);
}

export async function drag(page: Page, from: Cell | Locator, to: Cell | Locator): Promise<void> {
  await carry(page, from, to);
  await page.mouse.up();
}

export async function clickCell(page: Page, cell: Cell, button?: 'right'): Promise<void> {
  const { x, y } = await pointOf(page, cell);
  await page.mouse.click(x, y, { button });
}

export const tool = (page: Page, name: string): Locator =>
  page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name, exact: true });

export const verdict = (page: Page): Locator => page.locator('.verdict h2');
export const levelList = (page: Page): Locator => page.getByRole('listbox', { name: 'Levels' });
export const levelTitle = (page: Page): Locator => page.getByLabel('Level title');
export const notices = (page: Page): Locator => page.getByRole('region', { name: 'Notices' });
export const steps = (page: Page): Locator =>
  page.getByRole('listbox', { name: 'Steps' }).getByRole('option');

/** Runs an action through the command palette. */
export async function command(page: Page, label: string): Promise<void> {
  await page.getByRole('button', { name: /^Commands/ }).click();
  const palette = page.getByRole('dialog', { name: 'Commands' });
  await palette.getByRole('menuitem').filter({ hasText: label }).first().click();
  await expect(palette).toBeHidden();
}

/** Chooses an item of the native menu, once it is there and enabled. */
export async function chooseInMenu(app: ElectronApplication, label: string): Promise<void> {
  const choose = (): Promise<boolean> =>
    app.evaluate(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu()?.items.flatMap((menu) => menu.submenu!.items);
      const item = items?.find((each) => each.label === wanted && each.enabled);
      item?.click();
      return item !== undefined;
    }, label);
  await expect.poll(choose).toBe(true);
}

export async function rename(page: Page, title: string): Promise<void> {
  await levelTitle(page).fill(title);
  await levelTitle(page).press('Enter');
}

export async function newLevel(page: Page, kind: string, title: string): Promise<void> {
  await page.getByRole('button', { name: 'Add a level' }).click();
  await page.getByRole('menuitem', { name: `New ${kind} level` }).click();
  await expect(levelTitle(page)).toHaveValue('');
  await rename(page, title);
}

export async function resizeBoard(page: Page, width: number, height: number): Promise<void> {
  await page.getByRole('button', { name: /^Board:/ }).click();
  for (const [name, value] of Object.entries({ Width: width, Height: height })) {
    await page.getByRole('textbox', { name }).fill(String(value));
    await page.getByRole('textbox', { name }).blur();
  }
  await page.getByRole('textbox', { name: 'Width' }).press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Pastes through the system's clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.bringToFront();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByRole('heading', { name: 'Levelproof' }).click();
  await page.keyboard.press('ControlOrMeta+v');
}

export async function saved(page: Page): Promise<void> {
  await expect(page.locator('.save-state')).toHaveText('Saved');
}

/** Drags files in from outside the window, as a file manager does. */
export async function dropFiles(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  await session.detach();
}

/** Exports the open pack as `Data`, `Game`, `One web page` or `Book`, with any of its options. */
export async function exportAs(page: Page, target: string, ...options: string[]): Promise<void> {
  await page.getByRole('button', { name: 'Export pack' }).click();
  const dialog = page.getByRole('dialog', { name: /^Export/ });
  await dialog.getByText(target, { exact: true }).click();
  for (const name of options) await dialog.getByRole('radio', { name, exact: true }).click();
  await dialog.getByRole('button', { name: 'Export…' }).click();
}

export const tray = (page: Page): Locator => page.getByRole('region', { name: 'Candidates' });

export async function keepAll(page: Page, count: number): Promise<void> {
  await expect(tray(page).getByRole('status')).toHaveText(`${count} levels found`, {
    timeout: 60_000,
  });
  await tray(page).getByRole('button', { name: 'Keep all' }).click();
  await expect(tray(page)).toBeHidden();
}

export async function openFirstOfKind(page: Page, kind: string) {
  const row = levelList(page).getByRole('option').filter({ hasText: kind }).first();
  await row.scrollIntoViewIfNeeded();
  // The list takes no pointer while it scrolls. A click would scroll again and press in the same
  // frame, which the list answers by scrolling back.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(row).toHaveCSS('pointer-events', 'auto');
  await row.click();
}
