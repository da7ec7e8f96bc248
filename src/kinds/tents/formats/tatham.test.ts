import { expect, test } from 'vitest';
import { levelOf } from '../test-support/levels.ts';
import { tatham } from './tatham.ts';

test.each([
  ['5x4:aefbb,1,0,1,1,1,2,1,0,1', levelOf('XRXXX/XXRXX/XXXXR/XXRXX', '2101', '10111')],
  ['3x1:_!__-_,1,0,0,1', levelOf('TRG', '1', '100')],
  ['5x5:y,0,0,0,0,0,0,0,0,0,0', levelOf(Array(5).fill('XXXXX').join('/'), '00000', '00000')],
  [`6x6:zk${',0'.repeat(12)}`, levelOf(Array(6).fill('XXXXXX').join('/'), '000000', '000000')],
])('%s is read and written', (id, level) => {
  expect(tatham.recognises(id)).toBe(true);
  expect(tatham.read(id)).toEqual([{ line: 1, level, notes: [] }]);
  expect(tatham.write?.(level).text).toBe(id);
});

test.each([
  ['5x4de#1', 'random seed'],
  ['99999999x4:a', 'from 1 to 100'],
  ['0x0:_', 'from 1 to 100'],
  ['2:d,0,0,0', 'needs 4 clues, but this has 3'],
  ['2:d,0,0,-1,0', 'clue of row 1'],
  ['2:c,0,0,0,0', 'stop short'],
  ['2:e,0,0,0,0', 'run past'],
  ['2:!d,0,0,0,0', 'must follow'],
  ['2x2:d7,0,0,0,0', 'cannot contain "7"'],
  ['4x6:z,0,0,0,0,0,0,0,0,0,0', 'stop short'],
  ['bb,1,0,1', 'not a whole ID'],
])('%s is refused, and the next line is still read', (id, cause) => {
  expect(tatham.read(`${id}\n\n2dt:d,0,0,0,0\n`)).toMatchObject([
    { line: 1, error: expect.stringContaining(cause) },
    { line: 3, level: { grid: ['XX', 'XX'] } },
  ]);
});

test('a hidden clue cannot be written', () => {
  expect(() => tatham.write?.(levelOf('RX'))).toThrow('hidden clue');
});
