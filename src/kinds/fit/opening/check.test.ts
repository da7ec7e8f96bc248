import { describe, expect, test } from 'vitest';
import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { mostAlike } from '../../../kit/findings.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import type { FitLevel } from '../level.ts';
import { cutOf, mended } from '../test-support/levels.ts';
import { checkOpening, figuresOf } from './check.ts';

const pair = (A: Cell, B: Cell) => cutOf(['AAB', 'ABB'], { A, B });
const codesOf = (level: FitLevel) => checkOpening(level).map(({ code }) => code);
const sound = pair([-2.28, 0], [2.28, 1]);

describe.each<[string, FitLevel, string[]]>([
  ['shared-origin', pair([-3, 0], [-3, 1]), ['A', 'B']],
  ['near-origin', pair([-3, 0], [-3, 1.4]), ['A', 'B']],
  [
    'twin-origin',
    cutOf(['AAB', 'CDD'], { A: [-3, 0], B: [3, 0], C: [-3, 2], D: [0, 4] }),
    ['A', 'C'],
  ],
  ['piece-overlap', pair([-3, 0], [-3.9, 0.1]), ['A', 'B']],
  ['board-overlap', pair([-1.5, -3], [1, 1]), ['B']],
  ['clearance', pair([-2.27, 0], [2.28, 1]), ['A']],
  ['alignment', pair([0.5, -3], [2.28, 1]), ['A']],
  ['empty-side', cutOf(['ABCD'], { A: [-2, 0], B: [2, 0], C: [0, -2], D: [-4, 0] }), []],
  ['solved-turns', { ...sound, turning: 'rotate' }, []],
  ['low-kept', { ...pair([0, -9], [2.28, 1]), leastKept: 0.5 }, []],
  ['no-seat', cutOf(['AAB', 'ABB'], { A: [-3, 0] }), ['B']],
])('%s', (code, level, pieces) => {
  const finding = checkOpening(level).find((each) => each.code === code);

  test('names its pieces', () => {
    expect(finding).toMatchObject({ pieces, about: 'opening' });
  });

  test('is mended by each of its fixes', () => {
    expect(finding?.fixes.length).toBeGreaterThan(0);
    for (const fix of finding?.fixes ?? []) expect(codesOf(mended(level, fix))).not.toContain(code);
  });
});

test.each<[string, FitLevel]>([
  ['the least clearance', sound],
  ['touching a corner of the board', pair([-2, -2], [2, 3])],
  ['origins half a cell apart', pair([-3, 5], [-3, 6.5])],
  ['pieces that touch', pair([-5, 0], [-3, -1])],
  [
    'one origin for pieces that share only a corner',
    cutOf(['A.', '.B'], { A: [-4, 0], B: [-3, 1] }),
  ],
])('%s is allowed', (_, level) => {
  expect(checkOpening(level)).toEqual([]);
});

test('origins within the tolerance are one', () => {
  expect(codesOf(pair([-3, 0], [-3, 1 - 5e-7]))).toEqual(['shared-origin']);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])('a solved pair leaks in turn %i', (turn) => {
  const rows = ['AAAB', 'ABBB', '.B..'];
  const turned = turnedLetters(rows, turn);
  const level: FitLevel = { ...cutOf(rows), turning: 'flip' };
  const pieces = level.pieces.map((piece) => {
    const { at } = shapeOf(cellsOf(turned).filter(([y, x]) => turned[y][x] === piece.id));
    return { ...piece, turn, seat: [at[0] - 9, at[1]] as Cell };
  });
  expect(codesOf({ ...level, pieces })).toEqual([
    'shared-origin',
    ...(turn === 0 ? ['solved-turns'] : []),
  ]);
  const unlike = [pieces[0], { ...pieces[1], turn: (turn + 1) % 8 }];
  expect(codesOf({ ...level, pieces: unlike })).not.toContain('shared-origin');
});

test('like findings are capped, and still name every piece', () => {
  const level = cutOf(['ABCDEFGHIJKL']);
  const pieces = level.pieces.map((piece) => ({ ...piece, seat: [-3, 0] as Cell }));
  const overlaps = checkOpening({ ...level, pieces }).filter(
    ({ code }) => code === 'piece-overlap',
  );
  expect(overlaps).toHaveLength(mostAlike);
  expect(new Set(overlaps.flatMap((finding) => finding.pieces)).size).toBe(12);
});

test('kept and fill density follow the span', () => {
  const figures = figuresOf(sound);
  expect(figures?.kept).toBeCloseTo(16 / 6.56 / 3);
  expect(figures?.fillDensity).toBeCloseTo(6 / (6.56 * 3 - 6));
  expect(figuresOf({ ...sound, screen: { width: 1, height: 9 } })?.kept).toBe(1);
  expect(figuresOf(cutOf(['AB'], { A: [-2, 0] }))).toBeNull();
});
