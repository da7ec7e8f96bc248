import { describe, expect, test } from 'vitest';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { tents } from './index.ts';
import { checkWalk } from './proof/check-walk.ts';
import { bruteForce, levelOf, plantedLevel, roughLevel } from './test-support/levels.ts';
import { replay } from './test-support/replay.ts';

describe('against brute force', () => {
  test.each([0, 300, 600])('300 boards from seed %i', (first) => {
    const verdicts = new Set();
    for (let seed = first; seed < first + 300; seed++) {
      const level = roughLevel(seed);
      const all = bruteForce(level);
      const analysis = tents.analyse(level, { count: seed % 2 === 0 });
      const note = JSON.stringify(level);
      verdicts.add(analysis.verdict);
      expect(analysis.verdict, note).toBe(['none', 'unique'][all.length] ?? 'multiple');
      if (seed % 2 === 0 || all.length <= 20) {
        expect(analysis.solutions, note).toEqual({ count: all.length, exact: true });
      } else expect(analysis.solutions.count, note).toBeLessThanOrEqual(all.length);
      if (all.length === 0) continue;

      expect(all, note).toContainEqual(analysis.solution);
      if (all.length > 1) {
        expect(all, note).toContainEqual(analysis.otherSolution);
        expect(analysis.otherSolution).not.toEqual(analysis.solution);
      }
      const agreed = all[0].map((row, y) =>
        [...row].map((mark, x) => (all.every((other) => other[y][x] === mark) ? mark : 'X')),
      );
      const differing = agreed.flatMap((row, y) =>
        row.flatMap((mark, x) => (mark === 'X' ? [[y, x]] : [])),
      );
      expect(analysis.undecided, note).toEqual(differing);
      expect(checkWalk(level, analysis.walk), note).toEqual([]);
      const reached = replay(level, analysis.walk).join('');
      expect(agreed.flat().join(''), note).toMatch(new RegExp(reached.replaceAll('X', '.')));
      if (all.length === 1) expect(reached, note).not.toContain('X');
    }
    expect(verdicts.size).toBe(3);
  });
});

test('two pairings of the same tents are one solution, with a complete walk', () => {
  const level = levelOf('XRXX/RXRX/XRXX/XXXX', '2020', '2020');
  const { solutions, solution, walk } = tents.analyse(level);
  expect(solutions).toEqual({ count: 1, exact: true });
  expect(solution).toEqual(['TRTG', 'RGRG', 'TRTG', 'GGGG']);
  expect(replay(level, walk)).toEqual(solution);
});

test('counting stops early unless all are asked for', () => {
  const level = levelOf(Array(8).fill('XRX').join('/GGG/'));
  expect(tents.analyse(level).solutions.exact).toBe(false);
  expect(tents.analyse(level, { count: true }).solutions).toEqual({ count: 256, exact: true });
});

test('a short budget gives an error and never a guess', () => {
  const verdicts = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const level = { ...plantedLevel(8, 8, 13, seed), colClues: Array(8).fill(null) };
    const proven = tents.analyse(level).verdict;
    for (let budget = 0, verdict = ''; verdict !== proven; budget += 25) {
      const analysis = tents.analyse(level, { budget });
      verdict = analysis.verdict;
      verdicts.add(verdict);
      expect(analysis.findings.some(({ code }) => code === 'unproven')).toBe(verdict !== proven);
    }
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['unknown', 'solvable', 'multiple']));
});

test('the largest board is solved and walked', () => {
  const grid = Array.from({ length: 100 }, (_, row) =>
    (row % 2 ? 'X' : 'RX').repeat(100).slice(0, 100),
  );
  const level = { ...levelOf(grid.join('/')), rowClues: grid.map((_, row) => (row % 2 ? 0 : 50)) };
  const { verdict, solution, walk } = tents.analyse(level);
  expect(verdict).toBe('unique');
  expect(replay(level, walk)).toEqual(solution);
});

test('phases come in order, and add up to the answer', () => {
  const phases: object[] = [];
  const analysis = tents.analyse(levelOf('XRX'), { onPhase: (known) => phases.push(known) });
  const firstWith = (field: string) => phases.findIndex((phase) => field in phase);
  expect(Object.keys(phases[0])).toEqual(['findings']);
  expect(firstWith('verdict')).toBeLessThan(firstWith('walk'));
  expect(Object.assign({}, ...phases)).toEqual(analysis);
});

test('a search can be cancelled', () => {
  let calls = 0;
  const checkpoint = () => {
    if (++calls === 3) throw new Cancelled();
  };
  const control = { checkpoint, report: () => undefined };
  expect(() => tents.analyse(plantedLevel(60, 60, 700, 1), { control })).toThrow(Cancelled);
});

test('a level that breaks the schema is refused', () => {
  expect(() => tents.analyse(levelOf('XR/X'))).toThrow(InputError);
});
