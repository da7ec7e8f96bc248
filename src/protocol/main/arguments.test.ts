import { expect, test } from 'vitest';
import { shownArguments, splitArguments } from './arguments.ts';

test('quotes group, and nothing is expanded', () => {
  expect(splitArguments(` --name="a b" '' $HOME C:\\games "it's" `)).toEqual([
    '--name=a b',
    '',
    '$HOME',
    'C:\\games',
    "it's",
  ]);
  expect(splitArguments(' ')).toEqual([]);
  expect(() => splitArguments('"a b')).toThrow('never closed');
});

test('no argument can hide a part of itself from the user', () => {
  expect(shownArguments(['a b', '森\n', '\u202ex'])).toBe('"a b" "森\\n" "\\u{202e}x"');
});
