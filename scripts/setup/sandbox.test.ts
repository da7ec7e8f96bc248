import { expect, test } from 'vitest';
import { electronSwitches } from './electron.mjs';
import { requireSandbox } from './sandbox.mjs';

const runtime = { executable: "/home/a's/dist/electron", fromConda: false };
const machineWith = (answers, fields = {}) => ({
  platform: 'linux',
  isRoot: false,
  capture: (command) =>
    Object.entries(answers).find(([part]) => command.join(' ').includes(part))?.[1] ?? null,
  ...fields,
});
const ubuntu = { apparmor_restrict: '1\n', stat: '1000 755\n' };

test('where AppArmor bars the sandbox, the commands that mend it are printed, and it stays on', () => {
  const helper = String.raw`'/home/a'\''s/dist/chrome-sandbox'`;
  expect(() => requireSandbox(runtime, machineWith(ubuntu))).toThrow(
    `sudo chown root:root ${helper}\n  sudo chmod 4755 ${helper}`,
  );
  expect(electronSwitches(runtime, machineWith(ubuntu))).toEqual([]);
});

test.each([
  ['after those commands', machineWith({ ...ubuntu, stat: '0 4755\n' })],
  ['with a profile', machineWith({ ...ubuntu, grep: '/etc/apparmor.d/electron\n' })],
  ['without the bar', machineWith({ ...ubuntu, apparmor_restrict: '0\n' })],
  ['on macOS', machineWith(ubuntu, { platform: 'darwin' })],
])('the app starts %s', (_, machine) => {
  expect(() => requireSandbox(runtime, machine)).not.toThrow();
});
