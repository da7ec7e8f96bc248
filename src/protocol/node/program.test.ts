import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../host/test-support/fixtures.ts';

/** What reaches Node's own `spawn`, in a process that takes itself for Windows and starts nothing. */
function callsOnWindows(script) {
  const preamble = `
    import processes from 'node:child_process';
    import { EventEmitter } from 'node:events';
    import { syncBuiltinESMExports } from 'node:module';
    Object.defineProperty(process, 'platform', { value: 'win32' });
    const calls = [];
    processes.spawn = processes.spawnSync = (...call) => (calls.push(call), new EventEmitter());
    syncBuiltinESMExports();
    const { startProgram, endProgram } = await import(${JSON.stringify(new URL('program.ts', import.meta.url))});`;
  const source = `${preamble}\n${script}\nconsole.log(JSON.stringify(calls));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' }),
  );
}

test('on Windows a .cmd game runs through cmd.exe, and its arguments stay text', () => {
  const command = join(scratchFolder(), 'game.cmd');
  writeFileSync(command, '@echo off\r\n', { mode: 0o755 });
  const [[shell, args, options]] = callsOnWindows(
    `startProgram(${JSON.stringify({ command, args: ['a & del b', '%PATH%'] })});`,
  );
  expect([shell, args.at(-2)]).toEqual(['cmd.exe', '/c']);
  expect(args.at(-1)).toContain('game.cmd" "a & del b" "%%cd:~,%PATH%%cd:~,%"');
  expect(options).toMatchObject({ detached: false, windowsVerbatimArguments: true });
});

test('on Windows a game ends together with what it started', () => {
  expect(callsOnWindows('endProgram(7);')).toMatchObject([
    ['taskkill', ['/pid', '7', '/t', '/f'], {}],
  ]);
});
