import { expect, test } from 'vitest';
import { sayerOf } from './phrases.ts';

const english = {
  coins: { one: '{count} coin', other: '{count} coins' },
  hints: { one: 'a hint', other: 'hints' },
};

test("plurals follow the phrase's own language", () => {
  const say = sayerOf(english, 'ru', {
    coins: { one: '{count} монета', few: '{count} монеты', other: '{count} монет' },
  });
  expect([21, 3, 5].map((count) => say('coins', { count }))).toEqual([
    '21 монета',
    '3 монеты',
    '5 монет',
  ]);
  expect(say('hints', { count: 21 })).toBe('hints');
});

test('a value is put in once, as it is', () => {
  expect(sayerOf({ text: '{a} {b} {constructor}' })('text', { a: '{b}', b: '$&' })).toBe(
    '{b} $& {constructor}',
  );
});
