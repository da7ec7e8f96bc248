import { expect, test } from 'vitest';
import { strip } from '../test-support/levels.ts';
import { analysisKeyOf, puzzleKeyOf } from './keys.ts';

const piece = { id: 'A', shape: ['#'] };
const fit = { kind: 'fit', rows: 1, cols: 1, pieces: [piece] };

test.each([
  [strip('a'), { id: 'b', title: 'B', tags: ['t'], note: 'x' }, true, true],
  [strip('a'), { editor: { cluesFollow: true, tents: [] } }, true, false],
  [fit, { pieces: [{ ...piece, id: 'B' }] }, true, false],
  [fit, { pieces: [{ ...piece, seat: [0, 2] }] }, true, false],
  [fit, { leastKept: 0.5 }, true, false],
  [strip('a'), { rowClues: [null] }, false, false],
])('%j with %j keeps its puzzle key: %s, its analysis key: %s', (level, change, ...kept) => {
  const keeps = (keyOf) => keyOf(level) === keyOf({ ...level, ...change });
  expect([puzzleKeyOf, analysisKeyOf].map(keeps)).toEqual(kept);
});
