import { expect, test } from 'vitest';
import { tiers } from '../../../kit/analysis.ts';
import { analyse } from '../analyse.ts';
import { isGrounded } from './carve.ts';
import { design } from './generate.ts';

const { generate } = design;

test.each(tiers)('%s levels are sound and of their tier', (tier) => {
  for (const seed of 'abc') {
    const level = generate({ tier, seed });
    expect(analyse(level)).toMatchObject({
      findings: [],
      rating: { tier },
      solutions: { exact: true },
    });
    expect(isGrounded(level.field)).toBe(true);
  }
});

test.each([1, 2, 5, 8, 10])('a level of %i pieces plays them all, in few ways', (pieces) => {
  const { walk, findings, solutions } = analyse(generate({ pieces, seed: 'a' }));
  expect(walk).toHaveLength(pieces);
  expect(findings).toEqual([]);
  expect(solutions.count).toBeLessThanOrEqual(Math.max(2, pieces));
});

test('a combo is changed until it is of its tier', () => {
  expect(analyse(generate({ goal: 'combo', tier: 'hard', seed: 'c' })).rating.tier).toBe('hard');
});

test('a seed gives one level', () => {
  expect(generate({ seed: 'a' })).toEqual(generate({ seed: 'a' }));
  expect(generate({ seed: 'a' })).not.toEqual(generate({ seed: 'b' }));
});

test('a floating block is not grounded', () => {
  expect(isGrounded(['X_________', '_XXXXXXXXX'])).toBe(false);
});

test('a request that cannot be met says why', () => {
  expect(() => generate({ pieces: 13, seed: 'a' })).toThrow('from 1 to 10');
  expect(() => generate({ pieces: 1, tier: 'expert', seed: 'a' })).toThrow(
    'No expert Stack level of 1 piece',
  );
});
