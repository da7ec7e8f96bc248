import { expect, test } from 'vitest';
import { seededRandom } from '../../kit/random.ts';
import { aimOf, isWithinSteps } from './curve.ts';
import { orderCampaign } from './order.ts';
import { idealCurve, missingRatings } from './shortfall.ts';

const entry = (id, overall, fields = {}) => ({
  id,
  title: id,
  kind: 'a',
  size: id,
  rating: overall === null ? null : { overall, dimensions: { scale: overall, deduction: overall } },
  ...fields,
});

function library(count) {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) =>
    entry(`level-${index}`, (6 + random.below(88)) / 10, {
      kind: random.pick(['a', 'b', 'c']),
      size: String(random.below(12)),
    }),
  );
}

function ordered(entries) {
  const byId = new Map(entries.map((each) => [each.id, each]));
  return orderCampaign(entries).map((slot) => ({ ...byId.get(slot.id), ...slot }));
}
const ratingsOf = (stages) => stages.map(({ rating }) => rating?.overall);

test('the beats give 18 milestones in 392 stages, and none before stage 16', () => {
  const tones = Array.from({ length: 392 }, (_, index) => aimOf(index, 392, () => 5).tone);
  const letters = tones.map((tone) => (tone === 'Challenge' ? 'H' : tone[0])).join('');
  expect(letters.slice(20, 40)).toBe('CCHCCHRCCHCHMRCCCCHC');
  expect(letters.match(/M/g)).toHaveLength(18);
  expect(letters.indexOf('M') + 1).toBe(33);
});

test.each([
  // The anchor is ten times the quantile here.
  [0, 21, 0.8 + 1.5 * (-2.7 + 0.35 * 2.8)],
  [20, 21, 8.2 + 2.4 * 1.15 * (-1.6 + 0.35 * 1.7)],
  [32, 33, 8.2 + 2.4 * 1.15 * (0.7 + 0.6 * 1.2)],
  [9, 10, 8.2 + 2.4 * 1.15 * (-0.05 + 0.75)],
  [6, 13, 0.8 + 7.4 * 0.5 ** 1.1 + 1.95 * 1.075 * (-1.7 + 0.45 * 1.2)],
])('the target of slot %i of %i follows the envelope', (index, count, target) => {
  expect(aimOf(index, count, (quantile) => 10 * quantile).target).toBeCloseTo(target, 9);
});

test('a step rises by 2.2 and falls by 3.4 at most', () => {
  expect([3.3, 3.4].map((to) => isWithinSteps(1.1, to))).toEqual([true, false]);
  expect([1, 0.9].map((to) => isWithinSteps(4.4, to))).toEqual([true, false]);
});

test.each([6, 60, 392, 10_000])(
  '%i stages keep every rule that they do not say was relaxed',
  (count) => {
    const stages = ordered(library(count));
    const ratings = ratingsOf(stages);
    expect(new Set(stages.map(({ id }) => id)).size).toBe(count);
    const broken = stages.filter(({ size, relaxed }, index) => {
      if (index === 0) return false;
      const repeats = [stages[index - 1], stages[index - 2]].some((other) => other?.size === size);
      const leaps = !isWithinSteps(ratings[index - 1], ratings[index]);
      return (repeats && !relaxed.includes('size')) || leaps !== relaxed.includes('steps');
    });
    expect(broken).toEqual([]);
    if (count > 6)
      expect(ratings.slice(1, 6).every((each, index) => each > ratings[index])).toBe(true);
  },
);

test('no step is past the limits when the ratings in rising order have no such gap', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    // Many easy levels, and few that lead to the hard ones.
    let tenths = 5;
    const entries = Array.from({ length: 8 + random.below(40) }, (_, index) => {
      tenths = Math.min(100, tenths + random.below(random.below(6) === 0 ? 23 : 3));
      return entry(`${index}`, tenths / 10, { size: String(random.below(6)) });
    });
    const ratings = ratingsOf(ordered(entries));
    const spikes = ratings.filter((each, at) => at > 0 && !isWithinSteps(ratings[at - 1], each));
    expect(spikes, `seed ${seed}`).toEqual([]);
  }
});

test.each([[[1.2, 4.3, 5.3, 7.1, 7.3, 8.5]], [[2.4, 2.4, 3.8, 4.1, 4.3]]])(
  'the short chapter %j is played uphill',
  (ratings) => {
    const entries = ratings.map((overall, index) => entry(`${index}`, overall));
    expect(ratingsOf(ordered(entries))).toEqual(ratings);
  },
);

test('the order does not depend on the order given', () => {
  const entries = library(100);
  expect(orderCampaign(entries.toReversed())).toEqual(orderCampaign(entries));
});

test('a pin stays, and gets the only neighbours that suit it', () => {
  const entries = [
    ...library(30).filter(({ rating }) => rating.overall < 5),
    entry('x', 7.5),
    entry('y', 6),
  ];
  entries.splice(8, 0, entry('pin', 9.3, { isPinned: true }));
  const stages = ordered(entries).slice(7, 10);
  expect(stages.map(({ id }) => id)).toEqual(['x', 'pin', 'y']);
  expect(stages[1].tone).toBe('Pinned');
});

test('unrated levels go last, unless they are pinned', () => {
  const entries = [
    entry('u', null),
    entry('p', null, { isPinned: true }),
    entry('b', 2),
    entry('a', 1),
  ];
  expect(ordered(entries).map(({ id }) => id)).toEqual(['a', 'p', 'b', 'u']);
  expect(orderCampaign([])).toEqual([]);
});

test('among equal levels, kinds take turns', () => {
  const stages = ordered([...'aaaabbbb'].map((kind, index) => entry(`${index}`, 3, { kind })));
  expect(stages.map(({ kind }) => kind).join('')).not.toMatch(/(.)\1/);
});

test('a slot explains its target, its choice, the runners-up and what was relaxed', () => {
  const stages = ordered([entry('a', 1), entry('b', 9)]);
  expect(stages[1].explanation).toMatch(/Aimed at 9.0.*step limits were dropped.*"b" \(9.0\)/);
  expect(ordered(library(392))[10].explanation).toMatch(/Nothing was relaxed.*Next came "/);
});

test('a pack lacks what the ideal curve has beyond its ratings', () => {
  const ideal = idealCurve(40).sort((a, b) => a - b);
  expect(missingRatings(ideal.slice(0, 30), 10)).toEqual(ideal.slice(30));
  expect(missingRatings(ideal.slice(10), 10)).toEqual(ideal.slice(0, 10));
  expect(missingRatings([10, 10, 0], 2)).toHaveLength(2);
});
