import { sampleRankCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { akari } from '../src/kinds/akari/index.ts';
import { gradedAkari } from './support/kit-puzzles.ts';

test("every graded Akari link reads, and the rating follows the setters' grades", () => {
  const graded = gradedAkari().map((puzzle) => ({ ...puzzle, ...akari.analyse(puzzle.level) }));
  expect(graded).toHaveLength(169);
  const others = graded.filter(({ verdict }) => verdict !== 'unique');
  expect(others.map(({ post, verdict }) => [post, verdict])).toEqual([['1062', 'multiple']]);
  const unique = graded.filter(({ verdict }) => verdict === 'unique');
  const correlation = sampleRankCorrelation(
    unique.map(({ rating }) => rating!.overall),
    unique.map(({ grade }) => grade),
  );
  expect(correlation).toBeGreaterThanOrEqual(0.7);
});
