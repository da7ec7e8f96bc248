import { describe, expect, test } from 'vitest';
import { answeredLevels, gridKinds } from './support/kit-puzzles.ts';

describe.each(gridKinds)('$label', (kind) => {
  const published = answeredLevels(kind);

  test('the corpus is whole', () => {
    expect(published).toHaveLength(100);
  });

  test.each(published)('$id has only its answer, and a walk that proves it', (puzzle) => {
    const { verdict, solution, walk } = kind.analyse(puzzle.level);
    expect({ verdict, solution }).toEqual({ verdict: 'unique', solution: puzzle.answer });
    expect(kind.checkWalk?.(puzzle.level, walk)).toEqual([]);
  });
});
