import { expect, test } from 'vitest';
import { kinds } from '../../kinds/index.ts';
import { turnedLetters } from '../../kit/grid.ts';

const { tents, fit, stack } = kinds;
const turns = [0, 1, 2, 3, 4, 5, 6, 7];

test.each(turns)('a Tents level is the same after turn %i, but not with other clues', (turn) => {
  const levelOf = (rows) => ({
    kind: 'tents',
    grid: rows.map((row) => row.replaceAll('T', 'X')),
    rowClues: rows.map((row) => row.split('T').length - 1),
    colClues: [...rows[0]].map((_, column) => rows.filter((row) => row[column] === 'T').length),
  });
  const solved = ['TRXX', 'XXXT', 'XXXR'];
  const key = tents.canonicalOf(levelOf(solved));
  expect(tents.canonicalOf(levelOf(turnedLetters(solved, turn)))).toBe(key);
  expect(tents.canonicalOf(levelOf(turnedLetters(['XRXX', 'XTXT', 'XXXR'], turn)))).not.toBe(key);
});

test.each(['none', 'rotate', 'flip'])(
  'a Fit level with turning %s matches its images',
  (turning) => {
    const level = { ...fit.generate({ seed: 'a', size: { width: 6, height: 6 } }), turning };
    const images = turns.map((turn) => ({
      ...level,
      pieces: level.pieces
        .map(({ id, shape }) => ({ id: `${id}!`, shape: turnedLetters(shape, turn) }))
        .reverse(),
    }));
    expect(new Set([level, ...images].map(fit.canonicalOf)).size).toBe(1);
    expect(fit.canonicalOf({ ...level, pieces: level.pieces.slice(1) })).not.toBe(
      fit.canonicalOf(level),
    );
  },
);

test('Stack ignores colours, but not a mirror image', () => {
  const keyOf = (row) => stack.canonicalOf({ ...stack.blank(), queue: 'I', field: [row] });
  expect(keyOf('IIIIJJ____')).toBe(keyOf('XXXXXX____'));
  expect(keyOf('____XXXXXX')).not.toBe(keyOf('XXXXXX____'));
});
