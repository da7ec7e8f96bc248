// Runs a script on Electron's Node: the runtime that ships, which also reads TypeScript.
// Usage: node scripts/electron-node.mjs SCRIPT [ARGUMENT...]
import { main, runOrExit } from './setup/commands.mjs';
import { prepare } from './setup/prepare.mjs';

main(() => {
  runOrExit([prepare().executable, ...process.argv.slice(2)], { ELECTRON_RUN_AS_NODE: '1' });
});
