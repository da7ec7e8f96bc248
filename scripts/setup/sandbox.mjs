import { dirname, join } from 'node:path';
import { SetupError } from './commands.mjs';

/** @param {string} path @returns {string} */
const quoted = (path) => `'${path.replaceAll("'", `'\\''`)}'`;

/**
 * Chromium's sandbox needs user namespaces, or else a helper that runs as root. Ubuntu 24.04 bars the
 * first to any program without an AppArmor profile, and Electron then aborts.
 * @param {import('./electron.mjs').Runtime} runtime
 * @param {Pick<import('./machine.mjs').Machine, 'platform' | 'isRoot' | 'capture'>} machine
 * @returns {void}
 */
export function requireSandbox({ executable }, { platform, isRoot, capture }) {
  if (platform !== 'linux' || isRoot) return;
  /** @param {string} name @returns {string | undefined} */
  const setting = (name) => capture(['cat', `/proc/sys/${name}`])?.trim();
  const hasNoNamespaces = ['kernel/unprivileged_userns_clone', 'user/max_user_namespaces'].some(
    (name) => setting(name) === '0',
  );
  const needsProfile =
    setting('kernel/apparmor_restrict_unprivileged_userns') === '1' &&
    capture(['grep', '-rlF', executable, '/etc/apparmor.d']) === null;
  if (!hasNoNamespaces && !needsProfile) return;
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (capture(['stat', '-c', '%u %a', helper])?.trim() === '0 4755') return;
  throw new SetupError(
    `${needsProfile ? 'AppArmor' : 'This system'} bars the user namespaces that Electron's sandbox uses. ` +
      'Let its own helper set the sandbox up, then start again:\n\n' +
      `  sudo chown root:root ${quoted(helper)}\n  sudo chmod 4755 ${quoted(helper)}\n`,
  );
}
