import { describe, expect, it } from 'vitest';
import { tiers, type Finding } from '../../../kit/analysis.ts';
import { cellsOf } from '../../../kit/cell.ts';
import { analyse } from '../analyse.ts';
import { twinsIn } from './draft.ts';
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

  it.each(['a', 'b'])('makes lessons that rise gently, with twins only in their own', (seed) => {
    const lessons = design.techniques.map(({ name }) =>
      generate({ ...design.lessonFor(name), needs: name, atMost: name, unique: true, seed }),
    );
    const ratings = lessons.map((level) => analyse(level).rating.overall);
    for (const [index, rating] of ratings.slice(1).entries()) {
      expect(rating - ratings[index]).toBeGreaterThan(0);
      expect(rating - ratings[index]).toBeLessThan(2);
    }
    expect(lessons.map((level) => twinsIn(level) > 0)).toEqual([false, true, false, false, false]);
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
