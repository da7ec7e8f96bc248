import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { inject } from 'vitest';

const main = `${inject('library')}/cli/main.js`;

export function startLevelproof(args: string[]) {
  return spawn(process.execPath, [main, ...args]);
}

export async function levelproof(args: string[], input: string | Buffer = '') {
  const child = startLevelproof(args);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, status };
}
