import { expect, it } from 'vitest';
import { onSomeDisplay, requireDisplay } from './display.mjs';

it('says that there is no display, and runs tests under Xvfb', () => {
  const headless = { platform: 'linux', env: {} };
  expect(() => requireDisplay(headless)).toThrow('There is no display');
  expect(onSomeDisplay(['node', 'x'], headless).join(' ')).toMatch(/^xvfb-run .* node x$/);
});

it.each([
  { platform: 'linux', env: { DISPLAY: ':0' } },
  { platform: 'linux', env: { WAYLAND_DISPLAY: 'wayland-0' } },
  { platform: 'darwin', env: {} },
  { platform: 'win32', env: {} },
])('uses the display of %j', (machine) => {
  expect(() => requireDisplay(machine)).not.toThrow();
  expect(onSomeDisplay(['node', 'x'], machine)).toEqual(['node', 'x']);
});
