import { expect, it } from 'vitest';
import { isMac, keysOf } from './keys.ts';

const mod = isMac ? { metaKey: true } : { ctrlKey: true };
const none = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

it.each([
  ['Mod+Z', { key: 'z', code: 'KeyZ', ...mod }, true],
  ['Mod+Z', { key: 'Z', code: 'KeyZ', shiftKey: true, ...mod }, false],
  ['Mod+Z', { key: 'z', code: 'KeyY', ...mod }, true],
  ['Mod+Z', { key: 'я', code: 'KeyZ', ...mod }, true],
  ['1', { key: '&', code: 'Digit1' }, true],
  ['Plus', { key: '+', code: 'Equal', shiftKey: true }, true],
  [
    '[',
    { key: '[', code: 'Digit8', ctrlKey: !isMac, altKey: true, getModifierState: () => true },
    true,
  ],
  ['Alt+Up', { key: 'ArrowUp', code: 'ArrowUp', altKey: true }, true],
  ['E', { key: 'e', code: 'KeyE', ...mod }, false],
])('%s against %o is %s', (keys, press, expected) => {
  expect(keysOf({ ...none, ...press }) === keys).toBe(expected);
});
