import { expect, it } from 'vitest';
import { ensureLibraries } from './libraries.mjs';

const DPKG = 'installed libnss3\ninstalled libgtk-3-0t64\nconfig-files xvfb\n';

function ensure(wanted, { dpkg = DPKG, known = [], status = 0, ...changes } = {}) {
  const ran = [];
  ensureLibraries(wanted, {
    platform: 'linux',
    isRoot: true,
    say: () => {},
    capture: ([program, , name]) =>
      program === 'dpkg-query' ? dpkg : known.find((it) => it === name),
    run: (command) => {
      ran.push(command.join(' '));
      return status;
    },
    ...changes,
  });
  return ran;
}

it('does nothing when all are installed, under either name', () => {
  expect(ensure(['libnss3', 'libgtk-3-0'])).toEqual([]);
});

it('installs only the missing ones as root', () => {
  expect(ensure(['libnss3', 'xvfb', 'libasound2'], { known: ['libasound2t64'] })).toEqual([
    'apt-get update',
    'apt-get install -y --no-install-recommends xvfb libasound2t64',
  ]);
});

it('gives anyone else the exact command', () => {
  expect(() => ensure(['libnss3', 'xvfb'], { isRoot: false })).toThrow(
    'sudo apt-get update && sudo apt-get install -y --no-install-recommends xvfb\n',
  );
});

it('names what apt-get could not install', () => {
  expect(() => ensure(['xvfb'], { status: 100 })).toThrow('could not install xvfb');
});

it.each([{ platform: 'darwin' }, { platform: 'win32' }, { dpkg: null }])(
  'leaves a system with %j alone',
  (system) => {
    expect(ensure(['xvfb'], system)).toEqual([]);
  },
);
