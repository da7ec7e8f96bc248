import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../main.ts', import.meta.url));

export function startLevelproof(args: string[]) {
  return spawn(process.execPath, [main, ...args], {
    env: { ...process.env, NODE_NO_WARNINGS: '1' },
  });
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
