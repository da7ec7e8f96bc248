import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../../scripts/setup/project.mjs';

export const pictureSize = { width: 1440, height: 900 };

/** Writes `docs/images/NAME.png`. */
export async function shoot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`), animations: 'disabled' });
}
