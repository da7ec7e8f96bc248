import { describe, expect, it } from 'vitest';
import { isForTextField, keysLabel, keysOf } from './keys.ts';

const none = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

describe.each([true, false])('with isMac %s', (isMac) => {
  const mod = isMac ? { metaKey: true } : { ctrlKey: true };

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
    expect(keysOf({ ...none, ...press }, isMac) === keys).toBe(expected);
  });

  it('a text field keeps its letters, and its keys for pasting and undoing', () => {
    const isKept = (key, modifiers = {}) =>
      isForTextField({ ...none, key, code: '', ...modifiers }, isMac);
    expect([...'camp'].map((key) => isKept(key))).toEqual([true, true, true, true]);
    expect([...'vzk'].map((key) => isKept(key, mod))).toEqual([true, true, false]);
    expect(isKept('k', { ctrlKey: true })).toBe(isMac);
  });

  it('keys are written as the platform writes them', () => {
    expect(keysLabel('Mod+Shift+Z', isMac)).toBe(isMac ? '⌘⇧Z' : 'Ctrl Shift Z');
  });
});
