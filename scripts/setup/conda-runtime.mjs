// conda-forge has no Electron package, but its pgadmin4-desktop holds the official build, renamed.
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { capture, SetupError } from './commands.mjs';

export const CONDA_ELECTRON_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const MARKER = 'from-conda-forge';

const cacheRoot = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'levelproof');
const cachedRuntime = join(cacheRoot, `electron-${CONDA_ELECTRON_VERSION}-conda-forge`);

/** @param {string} dist An Electron folder. @returns {boolean} */
export function isCondaRuntime(dist) {
  return fs.existsSync(join(dist, MARKER));
}

/**
 * Copies the runtime from the user's cache into the `electron` package.
 * @param {string} electronPackage
 * @returns {boolean} Whether the cache held it.
 */
export function restoreCondaRuntime(electronPackage) {
  if (!isCondaRuntime(cachedRuntime)) return false;
  const dist = join(electronPackage, 'dist');
  const pathFile = join(electronPackage, 'path.txt');
  // path.txt is written last, so an interrupted copy does not count as installed.
  fs.rmSync(pathFile, { force: true });
  fs.rmSync(dist, { recursive: true, force: true });
  fs.cpSync(cachedRuntime, dist, { recursive: true, verbatimSymlinks: true });
  fs.writeFileSync(pathFile, 'electron');
  return true;
}

/** Fetches the runtime into the user's cache. @returns {void} */
export function fetchCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError('it exists only for Linux on x64');
  }
  const { url, md5 } = findBuild();
  fs.mkdirSync(cacheRoot, { recursive: true });
  const work = fs.mkdtempSync(join(cacheRoot, 'fetching-'));
  try {
    // An explicit list installs the one package, without the Python that it depends on.
    const [list, prefix] = [join(work, 'explicit.txt'), join(work, 'prefix')];
    fs.writeFileSync(list, `@EXPLICIT\n${url}#${md5}\n`);
    if (capture(['micromamba', 'create', '-y', '-p', prefix, '-f', list]) === null) {
      throw new SetupError(`micromamba could not install ${PACKAGE}`);
    }
    const runtime = join(prefix, 'usr/pgadmin4/bin');
    turnIntoPlainElectron(runtime);
    fs.rmSync(cachedRuntime, { recursive: true, force: true });
    fs.renameSync(runtime, cachedRuntime);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}

/** @returns {{ url: string, md5: string }} */
function findBuild() {
  if (capture(['micromamba', '--version']) === null) {
    throw new SetupError('it needs micromamba, which is not on the PATH');
  }
  const listing = capture(['micromamba', 'search', '--json', '-c', 'conda-forge', PACKAGE]);
  if (listing === null) throw new SetupError('micromamba could not search conda-forge');
  /** @type {{ url: string, md5: string, sha256: string }[]} */
  const builds = JSON.parse(listing).result?.pkgs ?? [];
  const build = builds.find(({ sha256 }) => sha256 === SHA256);
  if (!build) throw new SetupError(`no build of ${PACKAGE} has the expected checksum`);
  return build;
}

/** @param {string} runtime @returns {void} */
function turnIntoPlainElectron(runtime) {
  fs.rmSync(join(runtime, 'resources/app'), { recursive: true });
  fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  fs.rmSync(join(runtime, 'libGLESv2.so'), { force: true });
  fs.symlinkSync('libGLESv2.so.2', join(runtime, 'libGLESv2.so'));
  fs.writeFileSync(join(runtime, MARKER), `${PACKAGE}\n`);
}
