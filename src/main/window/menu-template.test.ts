import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menu-template.ts';

const shortcuts = [
  'M',
  'Shift+R',
  'Delete',
  'Alt+Up',
  'CmdOrCtrl+V',
  'CmdOrCtrl+Z',
  'CmdOrCtrl+Shift+Z',
  'CmdOrCtrl+K',
];
const Edit = shortcuts.map((shortcut) => ({
  id: shortcut,
  label: shortcut,
  shortcut,
  enabled: true,
}));
const editMenuOn = (platform, choose = () => {}) =>
  menuTemplate({ Edit }, platform, choose).find(({ label }) => label === 'Edit').submenu;

test.each(['linux', 'win32'])('on %s every key is shown, and none is registered', (platform) => {
  expect(editMenuOn(platform)).toMatchObject(
    shortcuts.map((accelerator) => ({ accelerator, registerAccelerator: false })),
  );
});

test('on macOS no accelerator takes a key from a text field, and its own keys reach it', () => {
  const items = editMenuOn('darwin');
  expect(items.flatMap(({ accelerator }) => accelerator ?? [])).toEqual(['CmdOrCtrl+K']);
  expect(items.flatMap(({ role }) => role ?? [])).toEqual([
    'undo',
    'redo',
    'cut',
    'copy',
    'paste',
    'selectAll',
  ]);
});

test('a key that the window left alone runs nothing through the menu', () => {
  const choose = vi.fn();
  const { click } = editMenuOn('darwin', choose).find(({ id }) => id === 'CmdOrCtrl+K');
  for (const triggeredByAccelerator of [true, false])
    click({}, undefined, { triggeredByAccelerator });
  expect(choose.mock.calls).toEqual([['CmdOrCtrl+K']]);
});
