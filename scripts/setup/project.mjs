import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path A path inside node_modules. @returns {string} */
export function inModules(path) {
  return join(root, 'node_modules', path);
}

/** Where the app is built, relative to the root. Runs that share a checkout each choose their own. */
export const appFolder = process.env.LEVELPROOF_OUT || 'out';
