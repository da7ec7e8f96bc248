import { SetupError } from './commands.mjs';

/** @typedef {import('./machine.mjs').Machine} Machine */

export const ELECTRON_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'fonts-dejavu-core',
];
export const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

/**
 * Installs the missing Debian packages as root, and otherwise gives the command that would.
 * Systems without dpkg are left alone.
 * @param {string[]} wanted
 * @param {Machine} machine
 * @returns {void}
 */
export function ensureLibraries(wanted, machine) {
  const missing = missingPackages(wanted, machine);
  if (missing.length === 0) return;
  /** @returns {string[]} */
  const install = () => [
    'install',
    '-y',
    '--no-install-recommends',
    ...missing.map((name) => currentName(name, machine)),
  ];
  if (!machine.isRoot) {
    throw new SetupError(
      'Some system packages are missing. Install them with:\n\n' +
        `  sudo apt-get update && sudo apt-get ${install().join(' ')}\n`,
    );
  }
  machine.say(`Installing system packages: ${missing.join(', ')}.`);
  // One unreachable source fails the update, yet the others may hold all that is needed.
  machine.run(['apt-get', 'update']);
  if (machine.run(['apt-get', ...install()], { DEBIAN_FRONTEND: 'noninteractive' }) !== 0) {
    throw new SetupError(`apt-get could not install ${missing.join(', ')}; see above.`);
  }
}

/** @param {string[]} wanted @param {Machine} machine @returns {string[]} */
function missingPackages(wanted, { platform, capture }) {
  if (platform !== 'linux') return [];
  const listing = capture(['dpkg-query', '-W', '-f', '${db:Status-Status} ${Package}\n']);
  if (!listing) return [];
  const lines = new Set(listing.split('\n'));
  return wanted.filter(
    (name) => !lines.has(`installed ${name}`) && !lines.has(`installed ${name}t64`),
  );
}

/**
 * Debian 13 and Ubuntu 24.04 add "t64" to the names of some libraries.
 * @param {string} name
 * @param {Machine} machine
 * @returns {string}
 */
function currentName(name, { capture }) {
  return capture(['apt-cache', 'show', `${name}t64`]) ? `${name}t64` : name;
}
