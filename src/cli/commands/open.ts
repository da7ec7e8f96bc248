import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../kit/errors.ts';
import { exitStatus, type ExitStatus } from '../terminal.ts';

/** It finds Electron, and starts the app that was built with this command. */
const openScript = fileURLToPath(new URL('../../../scripts/open.mjs', import.meta.url));

export async function run(catalogue: string | undefined): Promise<ExitStatus> {
  if (catalogue !== undefined && !/\.levelproof$/i.test(catalogue)) {
    throw new InputError(`${catalogue} is not a catalogue: its name must end in .levelproof.`);
  }
  const args = catalogue === undefined ? [] : [resolve(catalogue)];
  const app = spawn(process.execPath, [openScript, ...args], { stdio: 'inherit' });
  const [status] = (await once(app, 'exit')) as [number | null];
  return status === 0 ? exitStatus.success : exitStatus.ownFailure;
}
