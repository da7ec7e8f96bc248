import { SetupError } from './commands.mjs';
import { CONDA_ELECTRON_VERSION } from './conda-runtime.mjs';

export const SKIP_DOWNLOAD = 'LEVELPROOF_SKIP_ELECTRON_DOWNLOAD';

/** Some editors' terminals set this, and Electron would then open no window. */
export const AS_APP = { ELECTRON_RUN_AS_NODE: undefined };

/** @typedef {{ executable: string, fromConda: boolean }} Runtime */

/**
 * @typedef {object} Sources Each `from` function tries to install; `installed` tells if it did.
 * @property {() => Runtime | null} installed
 * @property {() => void} fromCache
 * @property {() => void} fromOfficialDownload
 * @property {() => void} fromConda Throws a SetupError that says why it could not.
 */

/**
 * Takes the first Electron to be had: present, cached, the official download, conda-forge's.
 * @param {Sources} sources
 * @param {Pick<import('./machine.mjs').Machine, 'env' | 'say'>} machine
 * @returns {Runtime}
 */
export function obtainElectron(sources, { env, say }) {
  const skipDownload = !['', '0', 'false'].includes(env[SKIP_DOWNLOAD] ?? '');
  if (!sources.installed()) sources.fromCache();
  if (!sources.installed() && !skipDownload) {
    say('Downloading Electron.');
    sources.fromOfficialDownload();
  }
  const runtime = sources.installed() ?? fallBackOnConda(sources, skipDownload, say);
  if (runtime.fromConda) {
    say(`Using Electron ${CONDA_ELECTRON_VERSION} from conda-forge, not the official download.`);
  }
  return runtime;
}

/**
 * @param {Sources} sources
 * @param {boolean} skippedDownload
 * @param {(message: string) => void} say
 * @returns {Runtime}
 */
function fallBackOnConda(sources, skippedDownload, say) {
  const official = skippedDownload ? `is turned off by ${SKIP_DOWNLOAD}` : 'failed';
  say(`Electron's official download ${official}. Trying conda-forge.`);
  try {
    sources.fromConda();
    const runtime = sources.installed();
    if (runtime) return runtime;
    throw new SetupError('its package held no executable');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new SetupError(
      `Could not get Electron. The official download ${official}, ` +
        `and conda-forge's runtime is not available: ${error.message}.`,
    );
  }
}

/**
 * The Chromium switches without which this runtime cannot open a window here.
 * @param {Runtime} runtime
 * @param {Pick<import('./machine.mjs').Machine, 'isRoot'>} machine
 * @returns {string[]}
 */
export function electronSwitches({ fromConda }, { isRoot }) {
  return [...(fromConda ? ['--disable-gpu'] : []), ...(isRoot ? ['--no-sandbox'] : [])];
}
