/** Starts and ends the program under test, with whatever it starts in turn. */
import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
// Windows runs a .bat or .cmd file only through cmd.exe, for which this library quotes the arguments.
import spawn from 'cross-spawn';

export interface Program {
  command: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv;
  /** How long one test may take, start-up included. */
  seconds: number;
}

export function startProgram({ command, args, env }: Program): ChildProcessWithoutNullStreams {
  // In a process group of its own, a launcher script ends together with the game that it started.
  const options = { env, detached: process.platform !== 'win32', windowsHide: true };
  return spawn(command, [...args], options) as ChildProcessWithoutNullStreams;
}

export function endProgram(processId: number): void {
  try {
    if (process.platform !== 'win32') process.kill(-processId, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(processId), '/t', '/f'], { windowsHide: true });
  } catch {
    // It has just ended by itself.
  }
}
