import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @returns {Record<string, string>} The plain fields of package.json. */
export function manifest() {
  return JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
}

/**
 * In a checkout the packages are below the root; in an installed copy they are beside it.
 * @param {string} path A path inside node_modules.
 * @returns {string}
 */
export function inModules(path) {
  const own = join(root, 'node_modules');
  if (existsSync(join(root, 'package-lock.json'))) return join(own, path);
  const places = createRequire(import.meta.url).resolve.paths(path) ?? [];
  return join(places.find((folder) => existsSync(join(folder, path))) ?? own, path);
}

/**
 * Where builds and test results go, relative to the root. Runs that share a checkout each name a
 * folder of their own, which then holds everything that they write.
 * @param {string | undefined} chosen The value of LEVELPROOF_OUT.
 * @returns {{ app: string, library: string, results: string, release: string, separate: boolean }}
 */
export function outputFolders(chosen) {
  if (!chosen || chosen === 'out') {
    return {
      app: 'out',
      library: 'dist',
      results: 'test-results',
      release: 'release',
      separate: false,
    };
  }
  // A build empties these folders, so no name may reach the sources.
  if (!/^out-[\w-]+$/.test(chosen)) {
    throw new Error(`LEVELPROOF_OUT must be a name such as out-mine, not "${chosen}".`);
  }
  return {
    app: chosen,
    library: `${chosen}/dist`,
    results: `${chosen}/test-results`,
    release: `${chosen}/release`,
    separate: true,
  };
}

export const folders = outputFolders(process.env.LEVELPROOF_OUT);

/** The folder that Electron is started on: the one with the built app's package.json. */
export const appPackage = folders.separate ? join(root, folders.app) : resolve(root);
