import { mean, median, probit, sampleRankCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { seededRandom } from '../../kit/random.ts';
import { observe } from './observed.ts';

/** Twelve testers of known skill. Each level is played by five, who give up when their patience ends. */
function playtest(seed, { estimateError = 2, quitsEarly = false, lengths = [10] } = {}) {
  const random = seededRandom('playtest', seed);
  const uniform = () => (random.below(1e6) + 0.5) / 1e6;
  const normal = (spread) => spread * probit(uniform());
  const testers = Array.from({ length: 12 }, (_, index) => ({
    tester: `t${index}`,
    skill: normal(0.6),
    patience: 240 * Math.exp(normal(0.4)),
  }));
  return Array.from({ length: 40 }, () => {
    const truth = 1 + 8 * uniform();
    const length = random.pick(lengths);
    const trials = random
      .shuffled(testers)
      .slice(0, 5)
      .map(({ tester, skill, patience }) => {
        const needed = 3 * length * Math.exp(0.3 * truth - skill + normal(0.4));
        const stop = patience * (quitsEarly ? uniform() : 1);
        return { tester, seconds: needed > patience ? stop : needed, isBound: needed > patience };
      });
    const estimate = Math.min(10, Math.max(0, truth + normal(estimateError)));
    return { kind: 'tents', truth, estimate, length, trials, felt: [] };
  });
}

const seeds = Array.from({ length: 12 }, (_, seed) => seed);
const medianOfSolves = ({ trials }) => {
  const solves = trials.filter(({ isBound }) => !isBound);
  return median((solves.length > 0 ? solves : trials).map(({ seconds }) => seconds));
};

test.each([
  ['a fair estimate', {}],
  ['a poor estimate', { estimateError: 6 }],
  ['testers who stop long before their patience would end', { quitsEarly: true }],
  ['levels of many lengths', { lengths: [4, 8, 16] }],
])(
  'with %s, five runs a level give the true order better than the median time',
  (_name, options) => {
    const agreements = seeds.map((seed) => {
      const levels = playtest(seed, options);
      const agreementOf = (figures) =>
        sampleRankCorrelation(
          figures,
          levels.map(({ truth }) => truth),
        );
      return [
        observe(levels).map(({ overall }) => overall),
        levels.map(medianOfSolves),
        levels.map(({ estimate }) => estimate),
      ].map(agreementOf);
    });
    const [observed, byMedian, byEstimate] = [0, 1, 2].map((at) =>
      mean(agreements.map((it) => it[at])),
    );
    expect(observed).toBeGreaterThan(byMedian + 0.1);
    expect(observed).toBeGreaterThan(byEstimate + 0.1);
  },
);

test('about nine intervals of ten hold the true rating', () => {
  const holds = seeds.flatMap((seed) => {
    const levels = playtest(seed);
    return observe(levels).map(({ low, high }, at) =>
      Number(low <= levels[at].truth && levels[at].truth <= high),
    );
  });
  expect(mean(holds)).toBeGreaterThan(0.83);
  expect(mean(holds)).toBeLessThan(0.97);
});

test('more testers narrow the interval, and a level with no others to compare stays near its estimate', () => {
  const levelOf = (count, seconds = 90) => ({
    kind: 'tents',
    estimate: 5,
    length: 10,
    felt: [],
    trials: Array.from({ length: count }, (_, at) => ({
      tester: `t${at}`,
      seconds: seconds + at,
      isBound: false,
    })),
  });
  const [one, many] = observe([1, 12, 12, 12, 12, 12].map((count) => levelOf(count)));
  expect(many.high - many.low).toBeLessThan(one.high - one.low);
  expect(many.confidence).toBeGreaterThan(one.confidence);
  const [alone] = observe([levelOf(12, 200)]);
  expect(alone.confidence).toBeLessThan(0.3);
  expect(Math.abs(alone.overall - 5)).toBeLessThan(1);
});
