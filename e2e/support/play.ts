import type { Page } from '@playwright/test';
import { levelTitle, paste, verdict } from './designer.ts';
import { expect } from './launch.ts';

export const tentsLevel = {
  kind: 'tents',
  title: 'Three trees',
  grid: ['XRXX', 'XXXX', 'XXXR', 'RXXX'],
  rowClues: [1, 1, 0, 1],
  colClues: [1, 1, 0, 1],
};

export const stackLevel = {
  kind: 'stack',
  title: 'Keyhole',
  field: ['XXXX___XXX', 'XXXXX_XXXX'],
  queue: 'T',
  hold: false,
  goal: { type: 'clear' },
};

/** Pastes a level, and switches to playing it with the one key. */
export async function playPasted(page: Page, level: { title: string }): Promise<void> {
  await expect(verdict(page)).toBeVisible();
  await paste(page, JSON.stringify(level));
  await expect(levelTitle(page)).toHaveValue(level.title);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.keyboard.press('p');
  await expect(page.getByRole('group', { name: 'Play' })).toBeVisible();
}

export const finish = (page: Page) => page.locator('.play-card.solved');
