import { expect, test } from 'vitest';
import * as grids from './grid.ts';

const grid = ['abc', 'def'];

test.each([
  ['clockwise', ['da', 'eb', 'fc']],
  ['anticlockwise', ['cf', 'be', 'ad']],
  ['left-right', ['cba', 'fed']],
  ['top-bottom', ['def', 'abc']],
] as const)('the turn named %s does as it says', (name, turned) => {
  expect(grids.turnedLetters(grid, grids.namedTurns[name])).toEqual(turned);
});

test.each(grids.allTurns)('cells and lines go with their letters in turn %i', (turn) => {
  const turned = grids.turnedLetters(grid, turn);
  const lines = grids.turnedLines({ row: grid, column: ['ad', 'be', 'cf'] }, turn);
  for (const cell of grids.cellsWhere(grid, () => true)) {
    const letter = grid[cell[0]][cell[1]];
    const [row, column] = grids.turnedCell(cell, turn, { width: 3, height: 2 });
    expect(turned[row][column]).toBe(letter);
    expect(lines.row[row]).toContain(letter);
    expect(lines.column[column]).toContain(letter);
  }
});

test('the eight images of a grid differ, and share a canonical text', () => {
  const images = grids.allTurns.map((turn) => grids.turnedLetters(grid, turn));
  const texts = images.map((image) =>
    grids.canonicalText((turn) => grids.turnedLetters(image, turn).join()),
  );
  expect([new Set(images.map(String)).size, ...new Set(texts)]).toEqual([8, 'abc,def']);
});

test('a grid can shrink one way as it grows the other', () => {
  expect(grids.resizedLetters(grid, { width: 2, height: 3 }, '.')).toEqual(['ab', 'de', '..']);
  expect(grids.resizedLetters(grid, { width: 4, height: 1 }, '.')).toEqual(['abc.']);
  expect(grids.resizedList([null], 2, () => 0 as number | null)).toEqual([null, 0]);
});
