import { expect, test } from 'vitest';
import { splitArguments } from './arguments.ts';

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
