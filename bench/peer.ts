import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Unavailable } from './suite.ts';

/** The path of a peer's program. Debian keeps games off some users' paths. */
export function findPeer(program: string, debianPackage: string): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  if (path) return path;
  throw new Unavailable(`${program} is missing. Install it: sudo apt install ${debianPackage}`);
}

/** Node cannot tell a child's CPU time, so a shell runs the commands and reports it. */
const script = 'for last in "${@:2}"; do $1 "$last" >/dev/null; echo $?; done; times';

/** Runs `command` once for each of `lastArguments`, and gives the CPU time of all the runs. */
export function timePeer(
  command: string,
  lastArguments: readonly string[],
): { time: number; statuses: number[] } {
  const { stdout, error } = spawnSync('bash', ['-c', script, 'bash', command, ...lastArguments], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  if (error) throw new Unavailable(`Timing a peer needs bash: ${error.message}`);
  const lines = stdout.trim().split('\n');
  let time = 0;
  for (const [, minutes, seconds] of lines[lines.length - 1].matchAll(/(\d+)m([\d.]+)s/g)) {
    time += 1000 * (60 * Number(minutes) + Number(seconds));
  }
  return { time, statuses: lines.slice(0, -2).map(Number) };
}

/** The time for one of Simon Tatham's programs to generate a level, less that for its `smallest`. */
export function timeTatham(
  program: string,
  parameters: string,
  smallest: string,
  count: number,
): number {
  const command = `${findPeer(program, 'sgt-puzzles')} --generate 1`;
  const seeds = Array.from({ length: count }, (_, seed) => `${parameters}#${seed}`);
  const { time, statuses } = timePeer(command, seeds);
  if (statuses.some((status) => status !== 0)) throw new Error(`${program} failed.`);
  const startUp = timePeer(command, Array<string>(count).fill(`${smallest}#0`)).time;
  return (time - startUp) / count;
}
