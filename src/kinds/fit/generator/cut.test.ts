import { describe, expect, it } from 'vitest';
import { cellsOf } from '../../../kit/cell.ts';
import { seededRandom } from '../../../kit/random.ts';
import { fitSchema } from '../level.ts';
import { autoCut } from './cut.ts';

const full = (rows: number, cols: number) => Array<string>(rows).fill('#'.repeat(cols));
const cut = (outline: string[], smallest: number, largest: number, seed = 1) =>
  autoCut(
    { kind: 'fit', rows: outline.length, cols: outline[0].length, outline, pieces: [] },
    { smallest, largest },
    seededRandom(seed),
  );

function isConnected(shape: string[]) {
  const [first, ...others] = cellsOf(shape);
  const reached = new Set([first]);
  for (const [y, x] of reached) {
    for (const cell of others) {
      if (Math.abs(cell[0] - y) + Math.abs(cell[1] - x) === 1) reached.add(cell);
    }
  }
  return reached.size === others.length + 1;
}

describe('autoCut', () => {
  it.each([
    ['a rectangle', full(8, 8), 4, 6],
    ['pentominoes', full(10, 10), 5, 5],
    ['dominoes', full(6, 7), 2, 2],
    ['a ring', ['######', '#....#', '#....#', '######'], 4, 4],
    ['a comb', ['#.#.#.#.#', '#.#.#.#.#', '#########'], 3, 5],
    ['separate regions', ['###.##', '###.##', '......', '.####.'], 3, 4],
    ['the largest board, at the limit on pieces', full(64, 64), 10, 17],
  ])('covers %s once with connected pieces of the sizes', (_, outline, smallest, largest) => {
    for (const seed of [1, 2, 3]) {
      const { pieces } = fitSchema.parse(cut(outline, smallest, largest, seed));
      const groups = pieces.map(({ shape, home }) => cellsOf(shape, home));
      const inOrder = (a: readonly number[], b: readonly number[]) => a[0] - b[0] || a[1] - b[1];
      expect(groups.flat().sort(inOrder)).toEqual(cellsOf(outline));
      expect(groups.filter(({ length }) => length < smallest || length > largest)).toEqual([]);
      expect(pieces.filter(({ shape }) => !isConnected(shape))).toEqual([]);
      const firsts = groups.map(([first]) => first);
      expect(firsts).toEqual(firsts.toSorted(inOrder));
    }
  });

  it('gives one cut for each seed', () => {
    expect(cut(full(8, 8), 4, 6, 1)).toEqual(cut(full(8, 8), 4, 6, 1));
    expect(cut(full(8, 8), 4, 6, 1)).not.toEqual(cut(full(8, 8), 4, 6, 2));
  });

  it.each([
    [['..'], 1, 2, 'no cells'],
    [full(3, 3), 4, 4, 'has 9 cells, which pieces of 4 cells cannot add up to'],
    [['####.#'], 2, 4, 'row 1, column 6 has 1 cell'],
    [full(64, 64), 4, 6, 'at least 683 pieces of 4 to 6 cells'],
    [['###', '.#.'], 2, 2, 'No way was found'],
    [full(3, 3), 4, 3, 'above the largest'],
    [full(3, 3), 0, 3, 'whole number'],
  ])('names the cause when it cannot cut (%#)', (outline, smallest, largest, cause) => {
    expect(() => cut(outline, smallest, largest)).toThrow(cause);
  });
});
