import { expect, test } from 'vitest';
import starterPack from '../../resources/starter-pack.json';
import { errorsOf } from '../engine/analysis.ts';
import { kinds, parseLevel } from '../engine/registry.ts';

test.each(starterPack.levels)('$title has one solution, which is the planned one', (level) => {
  const analysis = kinds.tents.analyse(parseLevel(level));
  expect(analysis.verdict).toBe('unique');
  expect(errorsOf(analysis)).toEqual([]);
  const planned = level.editor.tents.map(([row, column]) => analysis.solution[row][column]);
  expect(planned).toEqual(analysis.solution.join('').match(/T/g));
});
