import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { builtFolder } from '../../host/files.ts';
import { InputError } from '../../kit/errors.ts';
import { exitStatus, type ExitStatus } from '../terminal.ts';

/** It finds Electron, and starts the app that was built with this command. */
const openScript = join(builtFolder, '../scripts/open.mjs');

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
  const args = [
    ...kinds.map((named) => `--kind=${named}`),
    ...(catalogue === undefined ? [] : [resolve(catalogue)]),
  ];
  const app = spawn(process.execPath, [openScript, ...args], { stdio: 'inherit' });
  const [status] = (await once(app, 'exit')) as [number | null];
  return status === 0 ? exitStatus.success : exitStatus.ownFailure;
}
