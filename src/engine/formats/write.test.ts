import { expect, test } from 'vitest';
import { writeLevels } from './write.ts';

test('a refusal counts the levels that were written before', () => {
  const hidden = { kind: 'tents', grid: ['RX'], rowClues: [null], colClues: [0, 1] };
  expect(() => writeLevels([hidden], 'tatham', 4)).toThrow(/^Level 5: /);
});
