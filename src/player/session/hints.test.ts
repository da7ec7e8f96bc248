import { expect, test } from 'vitest';
import { hintTermsOf, tallyOf } from './hint-terms.ts';
import { pinned } from './places.ts';

const hint = (step, at = 0, isFree = false) => ({ type: 'hint', step, at, isFree });
const move = (mistake = false) => ({ type: 'move', at: 0, mistake });

test('a step is paid for once in a position, and a free hint is free to its end', () => {
  const paid = (events) => [1, 2, 3].map((step) => hintTermsOf(events, step).isPaid);
  expect(paid([hint(1), hint(2)])).toEqual([true, true, false]);
  expect(paid([hint(1), hint(2), move()])).toEqual([false, false, false]);
  expect(paid([hint(1, 0, true)])).toEqual([true, true, true]);
  expect(hintTermsOf([hint(1, 5000), move()], 1).freeAt).toBe(50_000);
});

test.each([
  [[move(true)], 3],
  [[move(true), move(true)], 2],
  [[hint(1)], 2],
  [[hint(1), move(true), move(true)], 1],
])('%j wins %i stars', (events, stars) => expect(tallyOf(events).stars).toBe(stars));

test('each place of a sentence gets one pin, and no number is left', () => {
  const { parts, pins } = pinned(
    'Row 2 has 3 tents, so row 2, columns 1 and 4 are grass, as is row 2, column 1.',
  );
  expect(pins).toEqual([
    { letter: 'a', row: 1 },
    { letter: 'b', row: 1, column: 0 },
    { letter: 'c', row: 1, column: 3 },
  ]);
  expect(parts.map((part) => part.letter ?? part).join('')).toBe(
    'Row a has 3 tents, so b and c are grass, as is b.',
  );
});
