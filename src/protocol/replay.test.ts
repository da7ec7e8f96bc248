import { expect, test } from 'vitest';
import { replay, stepsOf } from './replay.ts';

test('stepping takes one command at a time, and prints what the whole lines print', () => {
  const rows = Array.from({ length: 22 }, () => 'g . . . . . . . . .');
  const input = ['g', ...rows, '! 09 21 r; ?s ? 09 21', 'T)>P', 'T<~', '!s 5 ?s ! p', 'q'];
  const steps = stepsOf(input);
  expect(steps.map(({ label }) => label).join('|')).toBe(
    'g|! 09 21 r|;|?s|? 09 21|T|)|>|P|T<~|!s 5|?s|!|p|q',
  );
  const outputOf = (lines: string[]) => replay(lines).exchanges.flatMap(({ output }) => output);
  expect(outputOf(steps.flatMap(({ lines }) => lines))).toEqual(outputOf(input));
});
