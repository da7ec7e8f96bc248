import { electronSources } from './electron-sources.mjs';
import { obtainElectron } from './electron.mjs';
import { ELECTRON_LIBRARIES, ensureLibraries } from './libraries.mjs';
import { machine } from './machine.mjs';
import { ensurePackages } from './packages.mjs';

/**
 * Installs whatever is missing for Electron to run.
 * @param {string[]} [extraLibraries] Debian packages that are needed besides Electron's.
 * @returns {import('./electron.mjs').Runtime}
 */
export function prepare(extraLibraries = []) {
  ensureLibraries([...ELECTRON_LIBRARIES, ...extraLibraries], machine);
  ensurePackages();
  return obtainElectron(electronSources, machine);
}
