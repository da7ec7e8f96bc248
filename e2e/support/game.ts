import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { installedElectron } from '../../scripts/setup/electron-sources.mjs';
import { electronSwitches } from '../../scripts/setup/electron.mjs';
import { machine } from '../../scripts/setup/machine.mjs';
import { inModules, root } from '../../scripts/setup/project.mjs';
import { expect, levelproof, test as base } from './launch.ts';

interface Browser {
  app: ElectronApplication;
  page: Page;
}

export const test = base.extend<{ bare: Browser }>({
  bare: async ({ folder }, use) => {
    const runtime = installedElectron()!;
    const app = await _electron.launch({
      args: [
        join(root, 'e2e/support/browser-main.mjs'),
        `--user-data-dir=${join(folder, 'browser')}`,
        ...electronSwitches(runtime, machine),
      ],
    });
    const page = await app.firstWindow();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use({ app, page });
    await app.close();
    expect(errors).toEqual([]);
  },
});

/** Builds the pack "Camp" with the command, in a new folder each time, and gives its path. */
export function build(
  folder: string,
  levels: object[],
  target: string,
  ...options: string[]
): string {
  const work = mkdtempSync(join(folder, 'export-'));
  const [input, out] = [join(work, 'levels.json'), join(work, target)];
  writeFileSync(input, JSON.stringify(levels));
  const built = levelproof('build', input, '--out', out, '--name', 'Camp', ...options);
  expect(built.status, built.stdout + built.stderr).toBe(0);
  return out;
}

/** What `npm install` would leave in a shell, with the tools of this checkout. */
export function installInto(shell: string): void {
  mkdirSync(join(shell, 'node_modules'));
  symlinkSync(join(shell, 'vendor/levelproof'), join(shell, 'node_modules/levelproof'), 'junction');
  for (const name of ['vite', 'vitest', '.bin']) {
    symlinkSync(inModules(name), join(shell, 'node_modules', name), 'junction');
  }
}

export function runScript(shell: string, name: string): { status: number | null; said: string } {
  const options = { cwd: shell, shell: true, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(`npm run ${name}`, options);
  return { status, said: stdout + stderr };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const stages = (page: Page) =>
  page.getByRole('list', { name: 'Stages' }).getByRole('button');
export const progress = (page: Page) => page.getByRole('region', { name: 'Progress' });

/** Waits for a stage's board, and closes the rules that the first stage of a kind opens with. */
export async function beginStage(page: Page): Promise<void> {
  await expect(page.locator('.play-bar')).toBeVisible();
  if (await button(page, 'Got it').isVisible()) await button(page, 'Got it').click();
}

/** Takes hints, and makes their moves, until the stage is solved. */
export async function solveByHints(page: Page): Promise<void> {
  const solved = page.locator('.play-card.solved');
  await beginStage(page);
  while (!(await solved.isVisible())) {
    await page.keyboard.press('h');
    for (const name of ['Why?', 'Show the move', 'Make the move']) {
      await expect(page.getByRole('button', { name })).toBeVisible();
      await page.keyboard.press('h');
    }
    await expect(page.getByRole('group', { name: 'Hint' })).toBeHidden();
  }
}
