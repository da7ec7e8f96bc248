import { SetupError } from './commands.mjs';

/** @typedef {Pick<import('./machine.mjs').Machine, 'platform' | 'env'>} Machine */
/** @typedef {import('./commands.mjs').Command} Command */

/** @param {Machine} machine @returns {boolean} */
export function hasDisplay({ platform, env }) {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** @param {Machine} machine @returns {void} */
export function requireDisplay(machine) {
  if (hasDisplay(machine)) return;
  throw new SetupError(
    'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Run this from a desktop. `npm test` and the command (`node dist/cli/main.js`, ' +
      'after `npm run build`) need no display.',
  );
}

/** @param {Command} command @param {Machine} machine @returns {Command} */
export function onSomeDisplay(command, machine) {
  if (hasDisplay(machine)) return command;
  return ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24', ...command];
}
