import type { Page } from '@playwright/test';
import type { Cell } from './designer.ts';

/** The rows that hold blocks, the queue and the hold, as they are drawn. */
export async function drawnStack(page: Page) {
  const board = page.locator('.stack-board');
  const matrix = (await board.locator('[data-matrix]').getAttribute('data-matrix'))!;
  return {
    field: matrix.replace(/^(_{10}\/?)*/, ''),
    queue: await board.getAttribute('data-queue'),
    held: await board.getAttribute('data-held'),
  };
}

/** A place in the queue beside a field of at most five rows. */
export const queuePlace = (index: number): Cell => [13.1 + 1.6 * index, 11.4];
