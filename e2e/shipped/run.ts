import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

/** What npm tells its scripts about this checkout must not reach another project's npm. */
export const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local|config_loglevel)|INIT_CWD|LEVELPROOF_OUT)/.test(name),
  ),
);

/** Runs a program to its end, expecting `status`, and gives all that it printed. */
export function run(cwd: string, [program, ...args]: string[], status = 0): string {
  const ran = spawnSync(program, args, { cwd, env: plainEnvironment, encoding: 'utf8' });
  const output = ran.stdout + ran.stderr;
  expect(ran.status, `${program} ${args.join(' ')}\n${output}`).toBe(status);
  return output;
}
