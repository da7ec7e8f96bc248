import { expect, test } from 'vitest';
import { unattended } from '../../../kit/control.ts';
import { grass, tent, tree, type Board } from '../board.ts';
import { tents } from '../index.ts';
import { bruteForce, levelOf, roughLevel } from '../test-support/levels.ts';
import { findConflict } from './conflict.ts';
import { subjectOf } from './finding.ts';
import type { Demands } from './relaxation.ts';

/** Tries each side of each tree, and no tent at all for a tree that is left out. */
function canBeMet(board: Board, { lines, cells }: Demands, placed: number[] = [], at = 0): boolean {
  if (at === board.trees.length) {
    return (
      lines.every((line) => line.cells.filter((c) => placed.includes(c)).length === line.clue) &&
      cells.every((c) => board.marks[c] !== (placed.includes(c) ? grass : tent))
    );
  }
  const owner = board.trees[at];
  if (!cells.includes(owner) && canBeMet(board, { lines, cells }, placed, at + 1)) return true;
  return board.beside
    .map((offset) => owner + offset)
    .filter((cell) => board.contains(cell) && board.marks[cell] !== tree)
    .filter((cell) => [0, ...board.touching].every((offset) => !placed.includes(cell + offset)))
    .some((cell) => canBeMet(board, { lines, cells }, [...placed, cell], at + 1));
}

test('a conflict is true at any budget, and minimal with enough', () => {
  const levels = Array.from({ length: 400 }, (_, seed) => roughLevel(seed)).filter(
    (level) => bruteForce(level).length === 0,
  );
  expect(levels.length).toBeGreaterThan(60);
  for (const level of levels) {
    const subject = subjectOf(level);
    const { board } = subject;
    const note = JSON.stringify(level);
    expect(canBeMet(board, findConflict(subject, 5000, unattended)), note).toBe(false);
    const { lines, cells } = findConflict(subject, 2_000_000, unattended);
    expect(canBeMet(board, { lines, cells }), note).toBe(false);
    for (const spared of [...lines, ...cells]) {
      const rest = {
        lines: lines.filter((line) => line !== spared),
        cells: cells.filter((cell) => cell !== spared),
      };
      expect(canBeMet(board, rest), note).toBe(true);
    }
  }
});

test('the finding marks and names the conflict, and nothing else', () => {
  expect(tents.analyse(levelOf('RXXRGXRX')).findings).toMatchObject([
    {
      code: 'no-solution',
      message: expect.stringMatching(
        /^2 trees and the given grass cell at row 1, column 5 conflict/,
      ),
      cells: [
        [0, 0],
        [0, 3],
        [0, 4],
      ],
      fixes: [{ offers: 'make-solvable' }],
    },
  ]);
});

test('one fault is one finding', () => {
  const codes = (level: ReturnType<typeof levelOf>) =>
    tents.analyse(level).findings.map(({ code }) => code);
  expect(codes(levelOf('XRX', '0', '000'))).toEqual(['clue-total', 'tree-without-room']);
  const editor = { cluesFollow: true, tents: [] };
  expect(codes({ ...levelOf('TXX/XXR/XXT'), editor })).toEqual(['tent-without-tree']);
});

test('column clues that copy the row clues are noted, unless the level has a solution', () => {
  const { findings } = tents.analyse(levelOf('XRXX/XXXX/XXXX/XRXR', '1002', '1002'));
  expect(findings.at(-1)).toMatchObject({ code: 'clues-repeated', severity: 'info' });
  expect(tents.analyse(levelOf('XRXX/RXRX/XRXX/XXXX', '2020', '2020')).findings).toEqual([]);
});

test('in a filled row with no pairing, the trees that compete are marked together', () => {
  const [first] = tents.analyse(levelOf('RTRGTRT')).findings;
  expect(first.cells.map(([, column]) => column)).toEqual([0, 1, 2]);
});
