import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { autoCut } from '../../kinds/fit/generator/cut.ts';
import { scramble } from '../../kinds/fit/opening/scramble.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { errorsOf } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';
import { seededRandom } from '../../kit/random.ts';
import { readLevelBytes } from '../formats/read.ts';
import { deriveClaims } from './stage.ts';

const caseOf = (name: string) =>
  readLevelBytes(
    registry,
    readFileSync(new URL(`../../../fixtures/cases/${name}`, import.meta.url)),
  )[0].level;
const errorsIn = (level) => errorsOf(registry.kindNamed(level.kind).analyse(level));
const fullRow = {
  kind: 'stack',
  field: ['XXXXXX____', 'XXXXXXXXXX'],
  queue: 'I',
  hold: false,
  goal: { type: 'lines', lines: 1 },
};

test.each([
  ['tents-already-won.txt', caseOf('tents-already-won.txt'), 'nothing-to-play'],
  ['tents-all-given.json', caseOf('tents-all-given.json'), 'nothing-to-play'],
  ['a Stack goal that full rows meet', fullRow, 'nothing-to-play'],
  ['fit-seat-out-of-sight.json', caseOf('fit-seat-out-of-sight.json'), 'out-of-sight'],
])('%s has an error that blocks it, and its fix mends it', (_name, level, code) => {
  const errors = errorsIn(level);
  expect(errors.map((error) => error.code)).toEqual([code]);
  expect(deriveClaims(registry, level, { control: unattended })).toEqual({
    faults: [errors[0].message],
  });
  const [fix] = errors[0].fixes;
  const task = registry.kindNamed(level.kind).tasks[fix.task];
  const patch = fix.patch ?? task.run(level, task.input.parse(fix.input), unattended).patch;
  expect(deriveClaims(registry, { ...level, ...patch }, { control: unattended })).toHaveProperty(
    'rating',
  );
});

test('a Tents level cannot ship exactly when it shows an error, whatever is given', () => {
  const random = seededRandom('givens');
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 120; round++) {
    const level = kinds.tents.generate({ size: { width: 4, height: 4 }, seed: `${round % 10}` });
    const share = 1 + (round % 4);
    const grid = kinds.tents
      .analyse(level)
      .solution.map((row) =>
        row.replace(/[TG]/g, (mark) => (random.below(4) < share ? mark : 'X')),
      );
    const isBlocked =
      'faults' in deriveClaims(registry, { ...level, grid }, { control: unattended });
    expect(errorsIn({ ...level, grid }).length > 0, grid.join('/')).toBe(isBlocked);
    outcomes.add(isBlocked);
  }
  expect(outcomes.size).toBe(2);
});

test.each([
  [2, 3, 1, 3],
  [1, 64, 8, 32],
  [64, 2, 30, 64],
  [30, 30, 4, 8],
  [64, 64, 16, 40],
  [40, 40, 300, 600],
])('a scramble of %i×%i is never out of sight, on any screen', (rows, cols, smallest, largest) => {
  const board = { kind: 'fit', rows, cols, pieces: [] };
  const cut = autoCut(board, { smallest, largest }, seededRandom('sight'));
  for (const [width, height] of [
    [9, 16],
    [21, 9],
    [1, 40],
  ]) {
    for (const turning of ['none', 'flip']) {
      const level = scramble({ ...cut, turning, screen: { width, height } }, 'sight');
      expect(kinds.fit.checkShippedOpening(level)).toEqual([]);
    }
  }
});

test.each(['none', 'rotate', 'flip'])(
  "Fit's metrics by their definition are the walk's (turning: %s)",
  (turning) => {
    for (let seed = 0; seed < 25; seed++) {
      const outline = ['######', '##.###', '######', '######', '.#####'];
      const board = { kind: 'fit', rows: 5, cols: 6, outline, turning, pieces: [] };
      const level = autoCut(board, { smallest: 2, largest: 5 }, seededRandom('metrics', seed));
      const { metrics } = kinds.fit.analyse(level, { skipCount: true });
      expect(kinds.fit.metricsByDefinition(level)).toEqual(metrics);
    }
  },
);
