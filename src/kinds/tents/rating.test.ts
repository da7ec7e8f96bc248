import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allTurns, turnedLetters, turnedLines } from '../../kit/grid.ts';
import { tents } from './index.ts';
import { techniques } from './techniques.ts';

const oneHidden = JSON.parse(
  readFileSync(
    new URL('../../../fixtures/cases/tents-one-hidden-clue.json', import.meta.url),
    'utf8',
  ),
);
const size = { width: 9, height: 8 };

function turned({ grid, rowClues, colClues }, turn) {
  const { row, column } = turnedLines({ row: rowClues, column: colClues }, turn);
  return { kind: 'tents', grid: turnedLetters(grid, turn), rowClues: row, colClues: column };
}

test.each(['easy', 'steady', 'tricky', 'hard', 'expert'])(
  'a level that is %s has one rating in every orientation',
  (tier) => {
    for (const seed of ['a', 'b', 'c']) {
      const level = tents.generate({ tier, size, seed });
      const [first, ...others] = allTurns.map((turn) => tents.analyse(turned(level, turn)));
      for (const { rating, hardness } of others) {
        expect(rating).toEqual(first.rating);
        expect(hardness.reason).toBe(first.hardness.reason);
      }
    }
  },
);

test('one hidden clue is a subtraction, and hardly changes the rating', () => {
  const hidden = tents.analyse(oneHidden);
  const shown = tents.analyse({ ...oneHidden, colClues: oneHidden.colClues.with(1, 0) });
  expect(Math.abs(hidden.rating.overall - shown.rating.overall)).toBeLessThanOrEqual(0.5);
  expect(hidden.walk.find(({ name }) => name === 'Hidden Clue')).toMatchObject({
    text: 'The other columns hold 12 of the 12 tents, so the hidden clue of column 2 is 0. Column 2 needs no tents, so its open cells are grass.',
    evidence: { clues: [{ axis: 'column', index: 1, clue: 0 }] },
  });
  expect(tents.checkWalk(oneHidden, hidden.walk)).toEqual([]);
});

test('the checker refuses a subtraction that is wrong, early or left out', () => {
  const { walk } = tents.analyse(oneHidden);
  const at = walk.findIndex(({ rule }) => rule === techniques.hiddenClue.id);
  const claiming = (clue) => ({
    ...walk[at],
    evidence: { ...walk[at].evidence, clues: [{ axis: 'column', index: 1, clue }] },
  });
  expect(tents.checkWalk(oneHidden, walk.with(at, claiming(1)))).toEqual([
    expect.stringContaining('do not leave 1 tent for column 2'),
  ]);
  const twoHidden = { ...oneHidden, colClues: oneHidden.colClues.with(0, null) };
  expect(tents.checkWalk(twoHidden, [claiming(3)])).toHaveLength(1);
  expect(
    tents.checkWalk(
      oneHidden,
      walk.with(at, { ...walk[at], evidence: { by: walk[at].evidence.by } }),
    ),
  ).toHaveLength(1);
});

test('hints tell the subtraction with a move, and reach the solve', () => {
  let state = tents.start(oneHidden);
  const reasons = [];
  for (
    let hint;
    (hint = tents.hint(oneHidden, state));
    state = tents.apply(oneHidden, state, hint.move)
  ) {
    expect(hint.move.marks.length).toBeGreaterThan(0);
    reasons.push(hint.reason.text);
  }
  expect(tents.isSolved(oneHidden, state)).toBe(true);
  expect(reasons).toContainEqual(expect.stringContaining('the hidden clue of column 2 is 0.'));
});

test('a level has no rating until it is unique', () => {
  const level = { kind: 'tents', grid: ['XRX'], rowClues: [1], colClues: [null, 0, null] };
  expect(tents.analyse(level)).toMatchObject({ verdict: 'multiple', rating: null, hardness: null });
});

test('a long level of plain steps is easy, and its length says that it is long', () => {
  const grid = Array.from({ length: 40 }, (_, row) => (row % 2 ? 'X' : 'R').concat('X').repeat(20));
  const rowClues = grid.map((_, row) => (row % 2 ? 0 : 20));
  const level = { kind: 'tents', grid, rowClues, colClues: rowClues.map((clue) => 20 - clue) };
  expect(tents.analyse(level).rating).toMatchObject({ tier: 'easy', length: 400 });
});

test('a budget that decides a level does not change its walk or its rating', () => {
  const level = tents.generate({ tier: 'easy', size: { width: 7, height: 7 }, seed: 'a' });
  const { verdict, rating, findings } = tents.analyse(level, { budget: 1000 });
  expect({ verdict, rating, findings }).toEqual({
    verdict: 'unique',
    rating: tents.analyse(level).rating,
    findings: [],
  });
});
