import { spawnSync } from 'node:child_process';
import { root } from './project.mjs';

/** A failure whose message is all that the reader needs, so it is printed without a stack. */
export class SetupError extends Error {}

/** @typedef {[program: string, ...args: string[]]} Command */

/** @param {string} message @returns {void} */
export function say(message) {
  console.error(`levelproof: ${message}`);
}

/**
 * Runs a command from the project's root, on this terminal.
 * @param {Command} command
 * @param {NodeJS.ProcessEnv} [env] Changes to the environment; `undefined` removes a variable.
 * @returns {number} Its exit status.
 */
export function run([program, ...args], env = {}) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (error) say(`Could not start ${program}: ${error.message}`);
  if (signal) say(`${program} was ended by ${signal}.`);
  return status ?? 1;
}

/**
 * Runs a command, and ends this script with the same status if it fails.
 * @param {Command} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function runOrExit(command, env) {
  const status = run(command, env);
  if (status !== 0) process.exit(status);
}

/** @param {Command} command @returns {string | null} Its output, or null if it failed or is absent. */
export function capture([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : null;
}

/** @param {() => void} script The body of a script. @returns {void} */
export function main(script) {
  try {
    script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
