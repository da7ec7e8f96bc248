import { expect, test } from 'vitest';
import { Budget } from '../../../kit/budget.ts';
import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { unattended, type Progress } from '../../../kit/control.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import { seededRandom } from '../../../kit/random.ts';
import { whyNoTiling } from './causes.ts';
import { CompactSearch, isCompact } from './compact-search.ts';
import { familiesOf } from './poses.ts';
import type { TilingProblem } from './problem.ts';
import { Scan } from './scan.ts';
import { Search } from './search.ts';
import { tablesOf } from './tables.ts';
import { bruteForce, nameOf, piecesOf } from './test-support/brute-force.ts';
import { problemOfCut, randomShapes, rectangle } from './test-support/problems.ts';
import { countTilings } from './tilings.ts';

const everything = { budget: Infinity, keep: Infinity, control: unattended, upToSymmetry: true };
const dominoes = (rows: number, columns: number) => ({
  outline: rectangle(rows, columns),
  shapes: Array<string[]>((rows * columns) / 2).fill(['##']),
  turns: 4,
});

/** Turns a picture of each tiling every allowed way, and counts the least pictures. */
function classesOf({ turns }: TilingProblem, tilings: Cell[][][]) {
  const leastImage = (pieces: Cell[][]) => {
    const { shape, at } = shapeOf(pieces.flat());
    const letters = shape.map((row) => row.split(''));
    pieces.forEach((cells, index) => {
      for (const [row, column] of cells)
        letters[row - at[0]][column - at[1]] = String.fromCharCode(65 + index);
    });
    const images = Array.from({ length: turns }, (_, turn) => {
      const text = turnedLetters(
        letters.map((row) => row.join('')),
        turn,
      ).join('/');
      return text.replace(/[^./]/g, (letter) => `${text.indexOf(letter)},`);
    });
    return images.sort()[0];
  };
  return new Set(tilings.map(leastImage)).size;
}

function expectBruteForce(problem: TilingProblem) {
  const expected = bruteForce(problem);
  const { tilings, ...counts } = countTilings(problem, everything);
  const upToSymmetry = classesOf(problem, [...expected.values()]);
  expect(counts).toEqual({ count: expected.size, exact: true, upToSymmetry });
  const names = tilings.map((tiling) => nameOf(piecesOf(problem, tiling)));
  expect(names.sort()).toEqual([...expected.keys()].sort());
  expect(tilings.flat().every(({ turn }) => turn < problem.turns)).toBe(true);
  if (expected.size > 0) expect(whyNoTiling(problem)).toEqual([]);
  return expected.size;
}

test('small boards with holes, loose cells and turns agree with brute force', () => {
  const counts = Array.from({ length: 250 }, (_, seed) => {
    const random = seededRandom('small', seed);
    const outline = rectangle(2 + random.below(3), 2 + random.below(3)).map((row, at) =>
      row.replace(/#/g, () => (seed % 2 && at > 0 && random.below(5) === 0 ? '.' : '#')),
    );
    const shapes = randomShapes(random, outline, 4 + random.below(2), seed % 3 === 0).map(
      (shape) => (seed % 5 < 2 ? turnedLetters(shape, random.below(8)) : shape),
    );
    return expectBruteForce({ outline, shapes, turns: random.pick([1, 4, 8]) });
  });
  expect(counts.filter((count) => count === 0).length).toBeGreaterThan(10);
  expect(counts.filter((count) => count > 1).length).toBeGreaterThan(100);
});

test.each([
  [31, 33],
  [32, 32],
  [40, 33],
  [64, 64],
  [3, 64],
  [64, 1],
])('a few large pieces on %ix%i agree with brute force', (rows, columns) => {
  const random = seededRandom('large', rows, columns);
  const cut = rectangle(rows, columns).map((line, row) =>
    line.replace(/#/g, (_, column: number) => {
      if (random.below(40) === 0) return random.pick(['.', 'A']);
      return 'ABCD'[(row * 2 < rows ? 0 : 2) + (column * 2 < columns ? 0 : 1)];
    }),
  );
  expect(expectBruteForce(problemOfCut(cut, 8))).toBeGreaterThan(0);
});

test('the compact search meets the same tilings as the general one, in the same order', () => {
  const counts = Array.from({ length: 120 }, (_, seed) => {
    const random = seededRandom('compact', seed);
    const outline = rectangle(3 + random.below(14), 3 + random.below(9)).map((row, at) =>
      row.replace(/#/g, () => (seed % 2 && at > 0 && random.below(9) === 0 ? '.' : '#')),
    );
    const most = Math.max(2, Math.ceil(cellsOf(outline).length / 8));
    const families = familiesOf({
      outline,
      shapes: randomShapes(random, outline, most, seed % 5 === 0),
      turns: 1,
    });
    const scan = new Scan(outline, families);
    const tables = tablesOf(scan, []);
    const copies = families.map(({ members }) => members.length);
    if (!isCompact(scan, tables, copies)) return 0;
    const [compact, general] = [CompactSearch, Search].map((Searcher) => {
      const met: string[] = [];
      const onTiling = (poseAt: Int32Array) => met.push(poseAt.join()) < 200;
      const budget = new Budget(Infinity, unattended);
      return { isWhole: new Searcher(scan, tables, copies, budget, onTiling).run(), met };
    });
    expect(compact).toEqual(general);
    return compact.met.length;
  });
  expect(counts.filter((count) => count > 1).length).toBeGreaterThan(30);
});

test.each([31, 32, 33])('a hand of %i pieces keeps count of its twins', (pieces) => {
  const shapes = [['##'], ...Array<string[]>(pieces - 1).fill(['#'])];
  const problem = { outline: rectangle(1, pieces + 1), shapes, turns: 1 };
  expect(expectBruteForce(problem)).toBe(pieces);
});

test('margins and long gaps are passed over', () => {
  const gap = Array<string>(40).fill('....');
  const outline = ['....', '.##.', '.##.', ...gap, '..##', '..##'];
  expect(expectBruteForce({ ...dominoes(4, 2), outline })).toBe(4);
  const shapes = [['##'], ['##'], ['#', '#'], ['#', '#']];
  expect(expectBruteForce({ outline, shapes, turns: 1 })).toBe(2);
});

test('the largest board takes the most pieces', () => {
  const problem = {
    outline: rectangle(64, 64),
    shapes: Array<string[]>(256).fill(rectangle(4, 4)),
    turns: 8,
  };
  const { count, exact, tilings } = countTilings(problem, everything);
  expect([count, exact]).toEqual([1, true]);
  expect(new Set(piecesOf(problem, tilings[0]).flat().map(String)).size).toBe(
    cellsOf(problem.outline).length,
  );
});

test('letters in a shape do not tell twins apart', () => {
  const problem = { outline: ['####'], shapes: [['AB'], ['CD']], turns: 1 };
  expect(countTilings(problem, everything).count).toBe(1);
});

test('an unlimited supply need not use every shape', () => {
  const problem = { outline: ['#####'], shapes: [['#'], ['##'], ['######']], turns: 1 };
  expect(countTilings({ ...problem, isUnlimited: true }, everything).count).toBe(8);
});

test('a budget gives a lower bound that repeats, and grows with the budget', () => {
  const within = (budget: number) =>
    countTilings(dominoes(6, 6), { ...everything, keep: 2, budget });
  expect(within(0)).toMatchObject({ count: 0, exact: false });
  expect(within(1000)).toEqual(within(1000));
  expect(within(1000).exact).toBe(false);
  expect(within(1000).count).toBeLessThan(within(2000).count);
  expect(within(1e6)).toMatchObject({ count: 6728, exact: true, tilings: { length: 2 } });
});

test('a count of unturned pieces goes on where it paused', () => {
  const shapes = [['##'], ['#', '#']].flatMap((shape) => Array<string[]>(10).fill(shape));
  const problem = { outline: rectangle(4, 10), shapes, turns: 1 };
  const within = (budget: number) => countTilings(problem, { ...everything, keep: 0, budget });
  const turned = countTilings(dominoes(4, 10), everything).tilings;
  const balanced = turned.filter((tiling) => tiling.filter(({ turn }) => turn).length === 10);
  expect(within(20_000).exact).toBe(false);
  expect(within(Infinity)).toMatchObject({ count: balanced.length, exact: true });
});

test('the search ends at stopAt', () => {
  const result = countTilings(dominoes(6, 6), { ...everything, stopAt: 5 });
  expect(result).toMatchObject({ count: 5, exact: false, tilings: { length: 5 } });
});

test('a long count reports its progress and can be stopped', () => {
  const reports: Progress[] = [];
  const control = {
    report: (progress: Progress) => reports.push(progress),
    checkpoint: () => {
      if (reports.length > 0) throw new Error('stopped');
    },
  };
  const search = { budget: Infinity, keep: 0, control };
  expect(() => countTilings(dominoes(12, 12), search)).toThrow('stopped');
  expect(reports[0].note).toMatch(/^At least \d+,\d{3} tilings$/);
});
