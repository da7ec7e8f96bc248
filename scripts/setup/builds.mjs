import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './commands.mjs';
import { addPlayerNotices, writeAppNotices, writeLibraryNotices } from './notices.mjs';
import { appPackage, folders, inModules, manifest, root } from './project.mjs';

/** @type {import('./commands.mjs').Command} */
export const electronVite = [process.execPath, inModules('electron-vite/bin/electron-vite.js')];

/** @returns {void} */
export function buildApp() {
  runOrExit([...electronVite, 'build', '--logLevel', 'warn']);
  writeAppNotices(buildGameParts());
  if (folders.separate) completeSeparateApp();
}

/**
 * Builds the command, the library and the player into the app, which writes them into games.
 * @returns {import('./notices.mjs').Licence[]}
 */
export function buildGameParts() {
  buildWithVite('vite.library.config.ts');
  buildWithVite('vite.player.config.ts');
  buildWithVite('vite.player.config.ts', 'page');
  return [...addPlayerNotices('player'), ...addPlayerNotices('page'), ...writeLibraryNotices()];
}

/** @param {string} config @returns {void} */
function buildWithVite(config, mode = 'production') {
  const vite = inModules('vite/bin/vite.js');
  runOrExit([
    process.execPath,
    vite,
    'build',
    '--config',
    config,
    '--mode',
    mode,
    '--logLevel',
    'warn',
  ]);
}

/** Gives a separate output folder the app's name and version. @returns {void} */
function completeSeparateApp() {
  writeFileSync(
    join(appPackage, 'package.json'),
    JSON.stringify({ ...manifest(), main: 'main/index.js' }),
  );
}

/**
 * Makes the npm package's files from the library that `buildApp` has built, and adds its types.
 * `npm run typecheck` checks them.
 * @returns {void}
 */
export function buildLibrary() {
  const library = join(root, folders.library);
  rmSync(library, { recursive: true, force: true });
  cpSync(join(root, folders.app, 'library'), library, { recursive: true });
  const tsc = inModules('typescript/bin/tsc');
  runOrExit([process.execPath, tsc, '-p', 'tsconfig.library.json', '--outDir', library]);
  chmodSync(join(library, 'cli/main.js'), 0o755);
  cpSync(join(root, 'src/player/game/published.d.ts'), join(library, 'player/index.d.ts'));
}
