import { describe, expect, test } from 'vitest';
import type { Step } from '../../../kit/analysis.ts';
import { Budget } from '../../../kit/budget.ts';
import { unattended } from '../../../kit/control.ts';
import { seededRandom } from '../../../kit/random.ts';
import { Board, grass, letters, tent, unknown } from '../board.ts';
import { unfinishedWalk } from '../findings/verdict.ts';
import { tents } from '../index.ts';
import type { TentsLevel } from '../level.ts';
import { checkWalk } from '../proof/check-walk.ts';
import { contradictions, techniques } from '../techniques.ts';
import { bruteForce, levelOf, plantedLevel } from '../test-support/levels.ts';
import { matching } from './matching.ts';
import { Position } from './position.ts';
import { Reasoner } from './reasoner.ts';
import { applyChanges } from './technique.ts';
import { deduce, walkOf, walkTechniques, type WalkOptions } from './walk.ts';

const ample = () => new Budget(5_000_000, unattended);

/** A crowded board with about `hidden` quarters of its clues hidden. */
function crowded(side: number, trees: number, seed: number, hidden = seed % 4): TentsLevel {
  const random = seededRandom('crowded', seed);
  const level = plantedLevel(side, side, trees, seed);
  const hide = (clues: (number | null)[]) =>
    clues.map((clue) => (random.below(4) < hidden ? null : clue));
  return { ...level, rowClues: hide(level.rowClues), colClues: hide(level.colClues) };
}

function solved(level: TentsLevel) {
  const board = new Board(level);
  const analysis = tents.analyse(level);
  const marks = analysis.solution!.join('');
  const solution = board.cells.filter((_, index) => marks[index] === 'T');
  const undecided = analysis.undecided.map((place) => board.cellAt(place));
  const walk = (options?: WalkOptions) => walkOf(level, solution, undecided, ample(), options);
  return { level, board, solution, undecided, analysis, walk };
}

const flattened = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [
    step,
    ...(step.branches ?? []).flatMap((branch) => flattened(branch.steps)),
  ]);

test('no technique removes a solution, and each one is put to the test', () => {
  const used = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const level = crowded(6, 7, seed);
    const board = new Board(level);
    const solutions = bruteForce(level).map((rows) => new Board({ ...level, grid: rows }).marks);
    const position = new Position(board);
    // Trials get marks to refute at random, so that no knowledge of a solution keeps them right.
    const random = seededRandom('suspects', seed);
    const suspects = board.marks.map(() => random.pick([tent, grass]));
    // Every technique is asked at every position, however many easier ones apply.
    for (const due of deduce(position, [], board.cells, ample())) {
      if (!position.marks.includes(unknown)) break;
      for (const technique of walkTechniques) {
        const budget = new Budget(20_000, unattended);
        const deduction = technique.find({ position, budget, suspects }, 0);
        if (!deduction) continue;
        const note = `${technique.name} before ${due.technique.name} on ${JSON.stringify(level)}`;
        if (typeof deduction === 'function') throw new Error(`A false contradiction: ${note}`);
        used.add(technique);
        for (const [{ cells }, clue] of deduction.clues ?? []) {
          const counts = solutions.map(
            (marks) => cells.filter((cell) => marks[cell] === tent).length,
          );
          expect(counts, note).toEqual(solutions.map(() => clue));
        }
        if (deduction.clues) continue;
        const start = position.changes.length;
        applyChanges(position, deduction);
        const keeps = (marks: Uint8Array) =>
          position.marks.every((mark, cell) => mark === unknown || mark === marks[cell]);
        expect(solutions.every(keeps), note).toBe(true);
        position.undoTo(start);
      }
    }
  }
  expect(
    walkTechniques.filter((technique) => !used.has(technique)).map(({ name }) => name),
  ).toEqual([]);
});

describe('on crowded boards', () => {
  const boards = Array.from({ length: 150 }, (_, seed) => solved(crowded(10, 21, seed, seed % 3)));
  // The rarest steps: a nested trial, a tent without a tree and a line without room.
  const rare = [crowded(12, 30, 1, 2), crowded(12, 30, 47, 2), crowded(15, 45, 139, 1)];
  boards.unshift(...rare.map(solved));
  const steps = boards.flatMap(({ analysis }) => flattened(analysis.walk));

  test('every walk is a proof', () => {
    for (const { level, analysis } of boards) {
      expect(checkWalk(level, analysis.walk), JSON.stringify(level)).toEqual([]);
    }
  });

  test('the walks use every technique, and every contradiction but a lack of pairing', () => {
    const closings = steps.map(({ branches }) => branches?.[0].contradiction?.rule);
    const rules = new Set([...steps.map(({ rule }) => rule), ...closings]);
    const missing = [...Object.values(techniques), ...Object.values(contradictions)].filter(
      ({ id }) => !rules.has(id),
    );
    expect(missing).toEqual([contradictions.noPairing]);
  });

  test('each step is the easiest that a fresh look finds', () => {
    for (const { board, solution, undecided } of boards.slice(0, 60)) {
      const position = new Position(board);
      const suspects = new Uint8Array(board.marks.length);
      for (const { technique } of deduce(position, solution, undecided, ample())) {
        const easier = walkTechniques.filter(({ effort }) => effort < technique.effort);
        const missed = new Reasoner({ position, budget: ample(), suspects }, easier, 0).next();
        expect(missed, [...position.marks].map((mark) => letters[mark]).join('')).toBeNull();
      }
    }
  });

  test('links take no steps of their own, and every step is a sentence', () => {
    for (const { analysis } of boards) {
      expect(analysis.walk.filter(({ move }) => move.marks.length === 0)).toEqual([]);
    }
    for (const { text } of steps) expect(text).toMatch(/^[A-Z\d].*\.$/);
  });

  test('a walk without words goes the same way', () => {
    for (const { walk } of boards.slice(0, 30)) {
      const worded = walk();
      expect(worded.efforts).toHaveLength(worded.steps.length);
      expect(walk({ words: false })).toEqual({ ...worded, steps: [] });
    }
  });
});

test('three trees with two spots have no pairing', () => {
  const board = new Board(levelOf('RXRXR'));
  const context = { position: new Position(board), budget: ample(), suspects: board.marks };
  const found = matching.find(context, 0);
  expect(typeof found === 'function' && found()).toEqual({
    rule: contradictions.noPairing.id,
    name: 'No Pairing',
    text: '3 trees have only 2 spots between them.',
    cells: [0, 1, 2, 3, 4].map((column) => [0, column]),
  });
});

test('a walk that runs out of steps leaves cells open, which is an error', () => {
  const level = levelOf('XRX/XXX', 'xx', '1xx');
  const { open } = walkOf(level, [], [], new Budget(0, unattended));
  expect(open).not.toEqual([]);
  expect(unfinishedWalk(new Board(level), open).severity).toBe('error');
});
