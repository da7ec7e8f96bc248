import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../engine/errors.ts';
import { exitStatus, type ExitStatus } from '../terminal.ts';

/** The script of `npm start`, which finds Electron and builds the app. */
const startScript = fileURLToPath(new URL('../../../scripts/start.mjs', import.meta.url));

export async function run(catalogue: string | undefined): Promise<ExitStatus> {
  if (catalogue !== undefined && !/\.levelproof$/i.test(catalogue)) {
    throw new InputError(`${catalogue} is not a catalogue: its name must end in .levelproof.`);
  }
  if (!existsSync(startScript)) {
    throw new InputError('This copy of Levelproof has no desktop app. Run it from a checkout.');
  }
  const args = catalogue === undefined ? [] : [resolve(catalogue)];
  const app = spawn(process.execPath, [startScript, ...args], { stdio: 'inherit' });
  const [status] = (await once(app, 'exit')) as [number | null];
  return status === 0 ? exitStatus.success : exitStatus.ownFailure;
}
