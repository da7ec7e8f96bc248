import { expect, test } from 'vitest';
import { sheetsOf } from './sheets.ts';

test.each([
  [6, [8, 8, 8, 8, 8, 8, 8], [6, 1]],
  [1, [8, 8], [1, 1]],
  [4, [8, 8, 40, 8, 8, 8], [2, 1, 3]],
  [6, [25, 25, 100], [2, 1]],
] as const)('at %i a page, boards of sides %j are shared out as %j', (perPage, sides, counts) => {
  const items = sides.map((side) => ({ picture: { width: side, height: side } }));
  const sheets = sheetsOf(items, { paper: 'A4', perPage }, 4);
  expect(sheets.map((sheet) => sheet.items.length)).toEqual(counts);
  expect(sheets.flatMap((sheet) => sheet.items)).toEqual(items);
});
