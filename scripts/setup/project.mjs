import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path A path inside node_modules. @returns {string} */
export function inModules(path) {
  return join(root, 'node_modules', path);
}

/**
 * Where builds and test results go, relative to the root. Runs that share a checkout each name a
 * folder of their own, which then holds everything that they write.
 * @param {string | undefined} chosen The value of LEVELPROOF_OUT.
 * @returns {{ app: string, library: string, results: string, separate: boolean }}
 */
export function outputFolders(chosen) {
  if (!chosen || chosen === 'out') {
    return { app: 'out', library: 'dist', results: 'test-results', separate: false };
  }
  // A build empties these folders, so no name may reach the sources.
  if (!/^out-[\w-]+$/.test(chosen)) {
    throw new Error(`LEVELPROOF_OUT must be a name such as out-mine, not "${chosen}".`);
  }
  return {
    app: chosen,
    library: `${chosen}/dist`,
    results: `${chosen}/test-results`,
    separate: true,
  };
}

export const folders = outputFolders(process.env.LEVELPROOF_OUT);

/** The folder that Electron is started on: the one with the built app's package.json. */
export const appPackage = folders.separate ? join(root, folders.app) : resolve(root);
