import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { builtFolder } from '../../host/files.ts';
import { InputError } from '../../kit/errors.ts';
import { exitStatus, say, type ExitStatus } from '../terminal.ts';

/** It finds Electron, and starts the app that was built with this command. */
const openScript = join(builtFolder, '../scripts/open.mjs');

/** A person may have mistyped the name. A script cannot be asked, and has always got a new file. */
async function confirmNew(path: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return say(`Making a new catalogue, ${path}.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal
    .question(`There is no ${path}. Make a new catalogue? [y/N] `)
    .catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new InputError('Nothing was made.');
}

export async function run(
  catalogue: string | undefined,
  kinds: string[] = [],
): Promise<ExitStatus> {
  if (catalogue !== undefined && !/\.levelproof$/i.test(catalogue)) {
    throw new InputError(`${catalogue} is not a catalogue: its name must end in .levelproof.`);
  }
  if (!existsSync(openScript)) {
    throw new InputError("A game's copy of Levelproof has no app. Install the whole package.");
  }
  if (catalogue !== undefined && !existsSync(catalogue)) await confirmNew(resolve(catalogue));
  const args = [
    ...kinds.map((named) => `--kind=${named}`),
    ...(catalogue === undefined ? [] : [resolve(catalogue)]),
  ];
  const app = spawn(process.execPath, [openScript, ...args], { stdio: 'inherit' });
  const [status] = (await once(app, 'exit')) as [number | null];
  return status === 0 ? exitStatus.success : exitStatus.ownFailure;
}
