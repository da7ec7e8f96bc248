import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './commands.mjs';
import { addPlayerNotices, writeAppNotices } from './notices.mjs';
import { appPackage, folders, inModules, manifest, root } from './project.mjs';

/** @type {import('./commands.mjs').Command} */
export const electronVite = [process.execPath, inModules('electron-vite/bin/electron-vite.js')];

/** @returns {void} */
export function buildApp() {
  runOrExit([...electronVite, 'build', '--logLevel', 'warn']);
  writeAppNotices(buildPlayer());
  if (folders.separate) completeSeparateApp();
}

/** Builds the game's player into the app, which puts it in single pages. @returns {import('./notices.mjs').Licence[]} */
export function buildPlayer() {
  const vite = [process.execPath, inModules('vite/bin/vite.js')];
  runOrExit([...vite, 'build', '--config', 'vite.player.config.ts', '--logLevel', 'warn']);
  return addPlayerNotices();
}

/** Gives a separate output folder the app's name and version. @returns {void} */
function completeSeparateApp() {
  writeFileSync(
    join(appPackage, 'package.json'),
    JSON.stringify({ ...manifest(), main: 'main/index.js' }),
  );
}

/**
 * Builds the library and the command, with the player that `buildApp` has built.
 * `npm run typecheck` checks the types.
 * @returns {void}
 */
export function buildLibrary() {
  const library = join(root, folders.library);
  rmSync(library, { recursive: true, force: true });
  const tsc = inModules('typescript/bin/tsc');
  runOrExit([process.execPath, tsc, '-p', 'tsconfig.library.json', '--outDir', library]);
  chmodSync(join(library, 'cli/main.js'), 0o755);
  cpSync(join(root, folders.app, 'player'), join(library, 'player'), { recursive: true });
  cpSync(join(root, 'src/player/game/published.d.ts'), join(library, 'player/index.d.ts'));
}
