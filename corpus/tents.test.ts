import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tatham } from '../src/kinds/tents/formats/tatham.ts';
import { tents } from '../src/kinds/tents/index.ts';
import { checkWalk } from '../src/kinds/tents/proof/check-walk.ts';
import { techniques } from '../src/kinds/tents/techniques.ts';
import { levelOf } from '../src/kinds/tents/test-support/levels.ts';
import { replay } from '../src/kinds/tents/test-support/replay.ts';
import { sharedPath } from './support/shared-folder.ts';

function rowsOf(file: string) {
  const lines = readFileSync(sharedPath('tents', 'corpus', file), 'utf8')
    .trim()
    .split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

function levelWith(id: string) {
  const [reading] = tatham.read(id);
  if ('error' in reading) throw new Error(reading.error);
  return reading.level;
}

const generated = rowsOf('tatham.tsv');
const analyses = new Map(generated.map(([, id]) => [id, tents.analyse(levelWith(id))]));
const published = rowsOf('puzzlink.tsv');

test('the corpus is whole', () => {
  expect([generated.length, published.length]).toEqual([311, 10]);
});

test.each(generated)(
  'Tatham puzzle %# (%s) is unique, and walked to its solution',
  (_, id, rows) => {
    const level = levelWith(id);
    const solution = rows.split('/');
    const analysis = analyses.get(id)!;
    expect(analysis).toMatchObject({ verdict: 'unique', solution, findings: [] });
    expect(replay(level, analysis.walk)).toEqual(solution);
    expect(checkWalk(level, analysis.walk)).toEqual([]);
    expect(analysis.walk.map(({ rule }) => rule)).not.toContain(techniques.nestedTrial.id);
    expect(tents.checkSolution(level, solution)).toEqual([]);
    expect(tatham.write?.(level).text).toBe(id);
  },
);

test.each(published)('%s has its listed solutions', (_, columns, rows, trees, count, listed) => {
  const level = levelOf(trees, rows.replaceAll(',', ''), columns.replaceAll(',', ''));
  const { verdict, solution, walk } = tents.analyse(level);
  expect(verdict).toBe(count === '1' ? 'unique' : 'multiple');
  expect(tents.checkSolution(level, solution)).toEqual([]);
  expect(checkWalk(level, walk)).toEqual([]);
  if (count !== '1') return;
  expect(solution).toEqual(listed.split('/'));
  expect(replay(level, walk)).toEqual(solution);
});

describe('ratings', () => {
  const rated = generated.map(([params, id]) => ({
    size: params.slice(0, -2),
    isTricky: params.endsWith('dt'),
    overall: analyses.get(id)!.rating!.overall,
  }));

  test('at equal size, tricky is above easy in at least 90% of pairs', () => {
    const pairs = rated
      .filter(({ isTricky }) => isTricky)
      .flatMap((tricky) =>
        rated
          .filter(({ size, isTricky }) => !isTricky && size === tricky.size)
          .map((easy) => tricky.overall > easy.overall),
      );
    expect(pairs.filter(Boolean).length / pairs.length).toBeGreaterThanOrEqual(0.9);
  });

  test.each([
    [8, 10],
    [10, 12],
    [12, 15],
    [15, 20],
    [20, 25],
    [25, 30],
  ])('the ranges of sides %i and %i overlap', (...sides) => {
    const [smaller, larger] = sides.map((side) =>
      rated.filter(({ size }) => size === `${side}x${side}`).map(({ overall }) => overall),
    );
    expect(Math.max(...smaller)).toBeGreaterThanOrEqual(Math.min(...larger));
    expect(Math.max(...larger)).toBeGreaterThanOrEqual(Math.min(...smaller));
  });
});
