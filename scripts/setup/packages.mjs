import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, say, SetupError } from './commands.mjs';
import { root } from './project.mjs';

/**
 * The packages that the lock file requires and that are absent or at another version.
 * @param {string} project A folder with a package-lock.json.
 * @returns {string[]}
 */
export function stalePackages(project) {
  /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  return Object.entries(lock.packages)
    .filter(([folder, { version, optional }]) => {
      if (folder === '' || optional) return false;
      const manifest = join(project, folder, 'package.json');
      if (!existsSync(manifest)) return true;
      return JSON.parse(readFileSync(manifest, 'utf8')).version !== version;
    })
    .map(([folder]) => folder);
}

/** @returns {void} */
export function ensurePackages() {
  if (stalePackages(root).length === 0) return;
  say('Installing the npm packages.');
  // npm is a batch file on Windows, so its own script is run when npm says where that is.
  const npmScript = process.env.npm_execpath;
  // `install` keeps an existing node_modules, and the Electron in it; `ci` would delete them.
  const action = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  const args = [...action, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  const status = run(npmScript ? [process.execPath, npmScript, ...args] : ['npm', ...args]);
  if (status !== 0) throw new SetupError('npm could not install the packages; see above.');
}
