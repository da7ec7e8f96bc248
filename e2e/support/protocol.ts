import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, type RunningApp } from './launch.ts';

const floor = ['. . . . m . . . . .', '. . . m m m . . . .'];
const matrix = [...Array<string>(20).fill('. . . . . . . . . .'), ...floor];

const plan = `#+name: drop
#+begin_src
> TV
> pq
${matrix.join('\n')}
= A dropped T rests on the floor
: V drops the active piece as far as it can go, and locks it there.
#+end_src
#+name: quit
#+begin_src
> q
= Quitting prints nothing
#+end_src
`;

/** It stops a dropped piece one row short, and hangs when asked to. */
const wrongGame = `process.stdin.on('data', (text) => {
  if (process.argv[2] === '--hang') return;
  if (text.includes('p')) console.log(${JSON.stringify([...matrix.slice(1), matrix[0]].join('\n'))});
  if (text.includes('q')) process.stdin.destroy();
});`;

export const summary = (page: Page): Locator => page.locator('.protocol-summary');

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

export async function openProtocol(page: Page): Promise<void> {
  await page.getByRole('radio', { name: 'Protocol' }).click();
  await expect(summary(page)).toHaveText(/^[1-9]\d* tests$/);
}

export async function runWrongGame(
  { page, answerOpenDialog }: RunningApp,
  folder: string,
): Promise<void> {
  for (const [what, name, text] of [
    ['plan', 'drops.org', plan],
    ['program', 'my-game.mjs', wrongGame],
  ]) {
    writeFileSync(join(folder, name), text);
    await answerOpenDialog(join(folder, name));
    await press(page, `Choose a ${what}`);
    await expect(page.getByText(name)).toBeVisible();
  }
  await press(page, 'Run the plan');
  await expect(summary(page)).toHaveText('1 of 2 tests passed, 1 failed');
}
