import { expect, it } from 'vitest';
import { keyOf } from './keys.ts';

it.each([
  ['Caps Lock', 'T', 'KeyT', 't'],
  ['German, where Z and Y change places', 'z', 'KeyY', 'z'],
  ['German, whose own letters stay', 'ü', 'BracketLeft', 'ü'],
  ['French, whose digits need Shift', 'é', 'Digit2', '2'],
  ['French, whose comma is elsewhere', ',', 'KeyM', ','],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Russian, with a letter on the comma', 'б', 'Comma', ','],
  ['Russian, with a letter on the bracket', 'ъ', 'BracketRight', ']'],
  ['Greek', 'ψ', 'KeyC', 'c'],
  ['any layout', 'ArrowUp', 'ArrowUp', 'ArrowUp'],
  ['any layout', ' ', 'Space', ' '],
])('with %s, %s on %s reads as %s', (_, key, code, expected) => {
  expect(keyOf({ key, code })).toBe(expected);
});
