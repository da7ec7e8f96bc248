import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './commands.mjs';
import { addPlayerNotices, writeAppNotices, writeShellNotices } from './notices.mjs';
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
 * Builds the player and the shell's package into the app, which writes them into games.
 * @returns {import('./notices.mjs').Licence[]}
 */
export function buildGameParts() {
  buildWithVite('vite.player.config.ts');
  buildWithVite('vite.shell.config.ts');
  return [...addPlayerNotices(), ...writeShellNotices()];
}

/** @param {string} config @returns {void} */
function buildWithVite(config) {
  const vite = inModules('vite/bin/vite.js');
  runOrExit([process.execPath, vite, 'build', '--config', config, '--logLevel', 'warn']);
}

/** Gives a separate output folder the app's name and version. @returns {void} */
function completeSeparateApp() {
  writeFileSync(
    join(appPackage, 'package.json'),
    JSON.stringify({ ...manifest(), main: 'main/index.js' }),
  );
}

/**
 * Builds the library and the command, with the player and the shell that `buildApp` has built.
 * `npm run typecheck` checks the types.
 * @returns {void}
 */
export function buildLibrary() {
  const library = join(root, folders.library);
  rmSync(library, { recursive: true, force: true });
  const tsc = inModules('typescript/bin/tsc');
  runOrExit([process.execPath, tsc, '-p', 'tsconfig.library.json', '--outDir', library]);
  chmodSync(join(library, 'cli/main.js'), 0o755);
  for (const part of ['player', 'shell']) {
    cpSync(join(root, folders.app, part), join(library, part), { recursive: true });
  }
  cpSync(join(root, 'src/player/game/published.d.ts'), join(library, 'player/index.d.ts'));
}
