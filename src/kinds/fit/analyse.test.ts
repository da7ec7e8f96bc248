import { describe, expect, test } from 'vitest';
import { errorsOf } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { turnedLetters } from '../../kit/grid.ts';
import { fit } from './index.ts';
import type { FitLevel, Piece } from './level.ts';
import { seatTurnOf } from './shape.ts';
import { cutOf, looseOf, mended } from './test-support/levels.ts';

const example = cutOf(['AAAB', 'CDDB', 'CCEE']);
const strip = (...pieces: Piece[]): FitLevel => ({ kind: 'fit', rows: 1, cols: 3, pieces });
const codesOf = (level: FitLevel) => errorsOf(fit.analyse(level)).map(({ code }) => code);

test('a cut is walked, measured and counted', () => {
  const analysis = fit.analyse(example);
  expect(analysis.walk.map(({ fitting }) => fitting.join(''))).toEqual([
    'ABCDE',
    'B',
    'CDE',
    'DE',
    'E',
  ]);
  expect(analysis).toMatchObject({
    verdict: 'multiple',
    solutions: { count: 2, exact: true },
    solution: ['AAAB', 'CDDB', 'CCEE'],
    metrics: { forcedShare: 0.4, averageChoices: 2.4, hardestStep: 5, decisionLoad: 7 },
  });
  expect(errorsOf(analysis)).toEqual([]);
});

test('with turning, a piece is one choice if any turn of it fits', () => {
  const choicesOf = (level: FitLevel) => fit.analyse(level).walk.map(({ choices }) => choices);
  expect(choicesOf({ ...example, turning: 'rotate' })).toEqual([5, 4, 3, 2, 1]);
});

describe.each<[string, FitLevel, string[]]>([
  ['disconnected-piece', cutOf(['ABA']), ['A']],
  [
    'covered-twice',
    strip({ id: 'A', shape: ['##'], home: [0, 0] }, { id: 'B', shape: ['##'], home: [0, 1] }),
    ['A', 'B'],
  ],
  ['uncovered', strip({ id: 'A', shape: ['##'], home: [0, 0] }), []],
  ['off-board', strip({ id: 'A', shape: ['####'], home: [0, -1] }), ['A']],
  ['no-solution-chosen', looseOf(1, 3, ['#', '##']), ['A', 'B']],
  ['no-pieces', fit.blank(), []],
  ['empty-board', { ...cutOf(['AB']), outline: ['..'], pieces: [] }, []],
  ['fits-nowhere', looseOf(2, 2, ['###', '#']), ['A']],
  ['needs-turning', looseOf(1, 3, ['#/#', '#']), []],
])('%s', (code, level, pieces) => {
  const finding = errorsOf(fit.analyse(level)).find((each) => each.code === code);

  test('is an error that names its pieces', () => {
    expect(finding).toMatchObject({ pieces, about: 'cut' });
  });

  test('is mended by each of its fixes', () => {
    expect(finding?.fixes.length).toBeGreaterThan(0);
    for (const fix of finding?.fixes ?? []) expect(codesOf(mended(level, fix))).not.toContain(code);
  });
});

test.each<[string, FitLevel, RegExp]>([
  ['mirrored pieces', { ...looseOf(2, 4, ['###/#..', '###/..#']), turning: 'rotate' }, /mirrored/],
  ['an empty board', { ...looseOf(1, 2, ['##']), outline: ['..'] }, /no cells/],
  ['11 cells on 12', looseOf(3, 4, ['####', '####', '###']), /12 cells.*11/],
  ['a search alone', { ...looseOf(3, 3, ['##/##', '##/##', '#']), turning: 'flip' }, /full search/],
])('no tiling is explained: %s', (_, level, cause) => {
  const { verdict, summary, findings } = fit.analyse(level);
  expect(verdict).toBe('none');
  expect(summary).toMatch(cause);
  expect(findings[0].message).toMatch(cause);
});

test('a wrong home is an error, though the pieces have a tiling', () => {
  const pieces = example.pieces.with(4, { ...example.pieces[4], home: [0, 0] });
  const analysis = fit.analyse({ ...example, pieces });
  expect(analysis).toMatchObject({ verdict: 'multiple', walk: [], rating: null });
  expect(codesOf(mended({ ...example, pieces }, analysis.findings[0].fixes[0]))).toEqual([]);
});

describe('a 13×13 in 34 pieces', () => {
  const label = (cell: number) => String.fromCharCode(65 + Math.floor(cell / 5));
  // Runs of five along a path that winds through the board.
  const rows = Array.from({ length: 13 }, (_, y) =>
    Array.from({ length: 13 }, (_, x) => label(13 * y + (y % 2 ? 12 - x : x))).join(''),
  );
  const level: FitLevel = { ...cutOf(rows), turning: 'flip' };

  test('is walked and rated before it is counted', () => {
    const stages: string[][] = [];
    const analysis = fit.analyse(level, { onPhase: (known) => stages.push(Object.keys(known)) });
    expect(stages[0]).toEqual(['findings', 'opening']);
    expect(stages[1]).toEqual(expect.arrayContaining(['walk', 'rating']));
    expect(analysis.walk).toHaveLength(34);
    expect(analysis.summary).toMatch(/^The board has at least/);
  });

  test('has a tiling whatever the budget', () => {
    expect(fit.analyse(level, { budget: 1 })).toMatchObject({
      verdict: 'solvable',
      solutions: { count: 1, exact: false },
    });
  });

  test('reports the progress of a full count, which can be stopped', () => {
    let isHeard = false;
    const checkpoint = () => {
      if (isHeard) throw new Cancelled();
    };
    const control = { checkpoint, report: () => (isHeard = true) };
    expect(() => fit.analyse(level, { count: true, control })).toThrow(Cancelled);
  });
});

test('an exact count with turning is also given up to symmetry', () => {
  const level: FitLevel = { ...looseOf(2, 3, ['##', '##', '##']), turning: 'flip' };
  expect(fit.analyse(level).solutions).toEqual({ count: 3, exact: true, upToSymmetry: 2 });
  expect(fit.analyse(level).summary).toBe('The board has 3 tilings, or 2 up to symmetry.');
});

test('an answer does not depend on the one before', () => {
  const first = fit.analyse(example);
  expect(fit.analyse(example)).toEqual(first);
  fit.analyse(example, { budget: 1 });
  expect(fit.analyse(example)).toEqual(first);
});

test('an adopted tiling keeps seats, their looks and unknown fields', () => {
  const loose = looseOf(2, 3, ['##/#.', '##/#.']);
  const pieces = loose.pieces.map((piece, at): Piece => ({
    ...piece,
    seat: [-5, 4 * at],
    turn: 5,
    tint: at,
  }));
  const level: FitLevel = { ...loose, pieces, turning: 'flip' };
  const seatedLooks = (each: FitLevel) =>
    each.pieces.map((piece) => turnedLetters(piece.shape, seatTurnOf(each, piece)));
  const list = (limit: number) => fit.tasks.tilings.run(level, { limit }, unattended);
  expect(list(1)).toMatchObject({ patches: { length: 1 }, isComplete: false });
  expect(list(2)).toMatchObject({ patches: { length: 2 }, isComplete: true });
  for (const patch of list(2).patches) {
    const chosen = mended(level, { label: '', patch });
    expect(codesOf(chosen)).toEqual([]);
    expect(chosen.pieces[1]).toMatchObject({ seat: [-5, 4], tint: 1 });
    expect(seatedLooks(chosen)).toEqual(seatedLooks(level));
  }
});

test('every one of 256 pieces gets its own label', () => {
  const level = looseOf(16, 16, Array<string>(256).fill('#'));
  const { solution } = fit.analyse(level);
  expect(new Set(solution?.join('')).size).toBe(256);
  expect(fit.checkSolution(level, solution)).toEqual([]);
});

test('a level that breaks the schema is refused', () => {
  expect(() => fit.analyse({ ...example, rows: 65 })).toThrow(InputError);
});
