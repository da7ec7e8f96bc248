import { expect, test } from 'vitest';
import { describeCell } from '../../kit/cell.ts';
import { fit } from './index.ts';
import { emptyOutline, handOf } from './moves.ts';
import { turnCount } from './shape.ts';
import { bruteForce } from './solver/test-support/brute-force.ts';
import { cutOf, seededLevel } from './test-support/levels.ts';

test.each([
  [['AAA', 'ABB'], 'Only One Fits', 'Only piece A can cover row 2, column 3, and in only one way.'],
  [
    ['AABB'],
    'Only One Fits',
    'Only piece A or a twin can cover row 1, column 1, and in only one way.',
  ],
  [
    ['ABB'],
    'Make A Choice',
    'Pieces A and B can cover row 1, column 1, in 2 ways. More than one way leads to a finish.',
  ],
  [
    ['AAA', 'BAC', 'BDC'],
    'Look Ahead',
    'Pieces A and C can cover row 3, column 1, in 2 ways. Only one way leads to a finish. With A there, the other pieces cannot fill the board.',
  ],
])('the first hint for %j is %s', (rows, name, text) => {
  const level = cutOf(rows);
  expect(fit.hint(level, fit.start(level))?.reason).toEqual({ name, text });
});

test('a hint that takes a piece back says what it shuts out', () => {
  const level = cutOf(['AAAB', 'CDDB', 'CCEE']);
  const state = fit.apply(level, fit.start(level), { piece: 'A', at: [1, 0] });
  expect(fit.hint(level, state)?.reason.text).toBe('With the pieces as they lie, D fits nowhere.');
});

test('a reason calls a move the only one just when every tiling has it', () => {
  const names = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const level = seededLevel(seed);
    if (level.rows * level.cols > 16) continue;
    let state = fit.start(level);
    for (let hint; (hint = fit.hint(level, state)); state = fit.apply(level, state, hint.move)) {
      const { reason, cells, text } = hint;
      const shapes = handOf(level, state).map(({ shape }) => shape);
      const problem = { outline: emptyOutline(level, state), shapes, turns: turnCount(level) };
      const isForced = [...bruteForce(problem).values()].every((tiling) =>
        tiling.some((piece) => piece.join() === cells.join()),
      );
      names.add(reason.name);
      if (reason.name !== 'Fewest Ways')
        expect(isForced, `seed ${seed}: ${reason.text}`).toBe(reason.name !== 'Make A Choice');
      const named = cells.map(describeCell).filter((place) => text.includes(place));
      expect(reason.text).toContain(named[0]);
    }
  }
  expect([...names]).toEqual(
    expect.arrayContaining(['Only One Fits', 'Dead End', 'Look Ahead', 'Make A Choice']),
  );
});
