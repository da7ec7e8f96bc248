import { once } from 'node:events';
import type { Progress } from '../kit/control.ts';

export const exitStatus = {
  success: 0,
  hasErrors: 1,
  unusableInput: 2,
  ownFailure: 3,
  interrupted: 130,
} as const;
export type ExitStatus = (typeof exitStatus)[keyof typeof exitStatus];

const clearLine = '\r\u001b[K';
let progressShows = false;

/** Writes a result, and waits for a slow reader. */
export async function print(text: string): Promise<void> {
  hideProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function say(message: string): void {
  hideProgress();
  process.stderr.write(`${plain(message)}\n`);
}

/** Titles and ids come from files, and must not steer the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** Only a terminal shows progress; a log would fill with it. */
export function showProgress({ done, total, note = 'Working' }: Progress): void {
  if (!process.stderr.isTTY) return;
  const amount = total ? `${Math.floor((100 * done) / total)}%` : done.toLocaleString('en-US');
  process.stderr.write(`${clearLine}${note}: ${amount}`);
  progressShows = true;
}

export function hideProgress(): void {
  if (progressShows) process.stderr.write(clearLine);
  progressShows = false;
}
