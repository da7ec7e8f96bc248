import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { capture } from './commands.mjs';
import { fetchCondaRuntime, isCondaRuntime, restoreCondaRuntime } from './conda-runtime.mjs';
import { inModules } from './project.mjs';

const electronPackage = inModules('electron');

/**
 * The Electron in node_modules. Unlike `require('electron')`, this never starts a download.
 * @returns {import('./electron.mjs').Runtime | null}
 */
export function installedElectron() {
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return null;
  const dist = join(electronPackage, 'dist');
  const executable = join(dist, readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? { executable, fromConda: isCondaRuntime(dist) } : null;
}

/** Electron's installer unpacks its cached archive, or else downloads it. @returns {boolean} */
function runOfficialInstaller() {
  // Its output is kept back, as a failure prints a stack trace and the caller says it in a line.
  return capture([process.execPath, join(electronPackage, 'install.js')]) !== null;
}

/** @returns {string} The folder in which Electron's installer keeps its downloads. */
function officialCache() {
  const { electron_config_cache: chosen, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (chosen) return chosen;
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/electron');
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? homedir(), 'electron/Cache');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'electron');
}

/** @returns {boolean} */
function officialArchiveIsCached() {
  const cache = officialCache();
  if (!existsSync(cache)) return false;
  const { version } = JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8'));
  const archive = `electron-v${version}-${process.platform}-${process.arch}.zip`;
  const files = readdirSync(cache, { recursive: true, encoding: 'utf8' });
  return files.some((file) => basename(file) === archive);
}

/** @type {import('./electron.mjs').Sources} */
export const electronSources = {
  installed: installedElectron,
  fromCache() {
    if (officialArchiveIsCached() && runOfficialInstaller()) return;
    restoreCondaRuntime(electronPackage);
  },
  fromOfficialDownload: runOfficialInstaller,
  fromConda() {
    fetchCondaRuntime();
    restoreCondaRuntime(electronPackage);
  },
};
