import { expect, test } from 'vitest';
import { mergedOrder } from './edition.ts';

test.each([
  ['both add', 'axbc', 'abyc', '', 'axbyc'],
  ['we move and they add', 'cab', 'yabzc', '', 'ycabz'],
  ['they move and we remove', 'ab', 'cba', '', 'ba'],
  ['they remove', 'abcx', 'ac', '', 'acx'],
  ['they change what we removed', 'ac', 'abc', 'b', 'abc'],
])('%s', (_name, ours, theirs, kept, merged) => {
  const orders = { base: [...'abc'], ours: [...ours], theirs: [...theirs] };
  expect(mergedOrder(orders, new Set(kept)).join('')).toBe(merged);
});
