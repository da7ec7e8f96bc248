import { expect, test } from 'vitest';
import { tiers } from '../../../kit/analysis.ts';
import { tents } from '../index.ts';

test.each(tiers.map((tier, index) => [tier, 6 + 3 * index] as const))(
  'a level of tier %s is unique, and the same for its seed',
  (tier, width) => {
    const request = { size: { width, height: 15 }, tier, seed: 'one' };
    const level = tents.generate(request);
    expect(tents.sizeOf(level)).toBe(`${width}×15`);
    expect(level.grid.join('').replaceAll('X', '')).toHaveLength(3 * width);
    expect(tents.analyse(level)).toMatchObject({
      verdict: 'unique',
      findings: [],
      rating: { tier },
    });
    expect(tents.generate(request)).toEqual(level);
  },
);

test.each([
  [{ size: { width: 1, height: 1 } }, 'No 1×1 Tents level'],
  [{ size: { width: 3, height: 3 }, tier: 'expert' as const }, 'No expert 3×3'],
  [{ size: { width: 101, height: 5 } }, 'from 1 to 100'],
])('impossible request %# says why', (request, cause) => {
  expect(() => tents.generate({ ...request, seed: 'one' })).toThrow(cause);
});

test('a level with no tier is unique, and the walk reaches its planned tents', () => {
  for (let seed = 0; seed < 100; seed++) {
    const size = { width: 2 + (seed % 17), height: 4 + (seed % 13) };
    const level = tents.generate({ size, seed: `${seed}` });
    const { verdict, findings, solution } = tents.analyse(level);
    expect([verdict, findings]).toEqual(['unique', []]);
    const planned = level.editor?.tents.map(([row, column]) => solution?.[row][column]);
    expect(planned).toEqual(Array(Math.floor((size.width * size.height) / 5)).fill('T'));
  }
});

test('the largest board has its usual trees, and one solution', () => {
  const level = tents.generate({ size: { width: 100, height: 100 }, seed: 'one' });
  expect(level.grid.join('').replaceAll('X', '')).toHaveLength(2000);
  expect(tents.analyse(level).verdict).toBe('unique');
}, 120_000);
