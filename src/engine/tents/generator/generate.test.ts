import { expect, test } from 'vitest';
import { tiers } from '../../analysis.ts';
import { tents } from '../kind.ts';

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
