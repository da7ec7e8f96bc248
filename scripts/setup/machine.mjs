import { capture, run, say } from './commands.mjs';

/** Everything that the set-up asks of the computer, in one object that tests can replace. */
export const machine = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  run,
  capture,
  say,
};

/** @typedef {typeof machine} Machine */
