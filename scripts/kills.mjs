// Kills the app COUNT times while it edits and imports, and checks the catalogue each time.
// Usage: node scripts/kills.mjs [COUNT] [--no-build]
import { fileURLToPath } from 'node:url';
import { main, runOrExit } from './setup/commands.mjs';

const args = process.argv.slice(2);
const count = args.find((arg) => /^\d+$/.test(arg)) ?? '200';
const others = args.filter((arg) => arg !== count);
const tests = fileURLToPath(new URL('test.mjs', import.meta.url));

main(() =>
  runOrExit([process.execPath, tests, '--e2e-only', 'crash.spec', '--grep', '@kill', ...others], {
    LEVELPROOF_KILLS: count,
  }),
);
