import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { writeLevels } from './write.ts';

test('a refusal counts the levels that were written before', () => {
  const hidden = { kind: 'tents', grid: ['RX'], rowClues: [null], colClues: [0, 1] };
  expect(() => writeLevels(registry, [hidden], 'tatham', 4)).toThrow(/^Level 5: /);
});
