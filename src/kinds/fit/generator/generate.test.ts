import { describe, expect, it } from 'vitest';
import { tiers, type Finding } from '../../../kit/analysis.ts';
import { cellsOf } from '../../../kit/cell.ts';
import { analyse } from '../analyse.ts';
import { design } from './generate.ts';

const { generate } = design;

const faults = (findings: Finding[]) => findings.filter(({ severity }) => severity !== 'info');

describe('the Fit generator', () => {
  it.each(tiers)('makes a faultless %s level when given only the tier', (tier) => {
    for (const seed of ['a', 'b']) {
      const { findings, rating, opening } = analyse(generate({ tier, seed }));
      expect([faults(findings), rating?.tier]).toEqual([[], tier]);
      expect(opening).not.toBeNull();
    }
  });

  it.each([
    [2, 2],
    [3, 3],
    [12, 2],
    [10, 17],
    [30, 30],
  ])('makes a faultless %i×%i level', (width, height) => {
    const level = generate({ size: { width, height }, seed: 'a' });
    expect([level.cols, level.rows, faults(analyse(level).findings)]).toEqual([width, height, []]);
  });

  it('moves to larger pieces on a board where small ones give too many tilings', () => {
    const { pieces } = generate({ size: { width: 13, height: 13 }, seed: 'a' });
    expect(Math.min(...pieces.map(({ shape }) => cellsOf(shape).length))).toBeGreaterThan(4);
  });

  it('gives one level for each seed', () => {
    expect(generate({ seed: 'a' })).toEqual(generate({ seed: 'a' }));
    expect(generate({ seed: 'a' })).not.toEqual(generate({ seed: 'b' }));
  });

  it('says what to try when a request cannot be met', () => {
    const size = { width: 3, height: 3 };
    expect(() => generate({ size, tier: 'expert', seed: 'a' })).toThrow(
      'No expert 3×3 Fit level was found. Try another tier, or a size nearer 8×10.',
    );
  });
});
