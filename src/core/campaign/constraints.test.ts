import fc from 'fast-check';
import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { unattended } from '../../kit/control.ts';
import { orderPack } from './constraints.ts';
import { reviewCampaign } from './review.ts';

const entriesOf = (ratings: number[]) =>
  ratings.map((overall, index) => ({
    ...{ id: String(index), title: '', kind: 'tents', size: `${index % 3}` },
    rating: { overall, dimensions: {}, length: 5 },
  }));
const ordered = (campaign) => orderPack(registry, campaign, unattended).map(({ id }) => Number(id));

test('stages stay in their chapters, and keep "this before that"', () => {
  const ratings = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 24, maxLength: 24 });
  const pairs = fc.array(fc.uniqueArray(fc.nat(23), { minLength: 2, maxLength: 2 }), {
    maxLength: 8,
  });
  const property = fc.property(ratings, pairs, (overalls, picked) => {
    const precedes = picked.map((pair) => pair.toSorted((a, b) => a - b));
    const order = ordered({
      entries: entriesOf(overalls),
      chapterSizes: [10, 14],
      precedes: precedes.map((pair) => pair.map(String)),
    });
    expect(new Set(order).size).toBe(24);
    expect(Math.max(...order.slice(0, 10))).toBe(9);
    for (const [first, then] of precedes)
      expect(order.indexOf(first)).toBeLessThan(order.indexOf(then));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a technique waits for its lesson, even one that rates harder, and a pin keeps its stage', () => {
  const entries = entriesOf([1, 2, 3, 4, 9]);
  const { name } = registry.kindNamed('tents').design.techniques.at(-1);
  Object.assign(entries[4], { teaches: name, techniques: [name] });
  Object.assign(entries[1], { techniques: [name], isPinned: true });
  expect(ordered({ entries }).slice(0, 2)).toEqual([4, 1]);
});

test('the review names a lesson that is solved without its technique', () => {
  const stages = entriesOf([1, 2]).map((entry, index) => ({
    ...{ ...entry, fingerprint: entry.id },
    ...{ teaches: ['Tuck', 'Hold'][index], techniques: ['Tuck'] },
  }));
  expect(reviewCampaign(stages, []).warnings).toMatchObject([
    { title: 'A lesson does not need Hold', ids: ['1'] },
  ]);
});
