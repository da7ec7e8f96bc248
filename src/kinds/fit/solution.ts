import { cellsOf } from '../../kit/cell.ts';
import { turnedLetters } from '../../kit/grid.ts';
import { labelsOf, type FitLevel, type Piece } from './level.ts';
import { outlineOf, seatTurnOf, turnCount } from './shape.ts';
import type { TilingProblem } from './solver/problem.ts';
import type { Placement } from './types.ts';

export function problemOf(level: FitLevel): TilingProblem {
  const shapes = level.pieces.map(({ shape }) => shape);
  return { outline: outlineOf(level), shapes, turns: turnCount(level) };
}

/** The pieces with `tiling` as their solution. Each still looks as it did at its seat. */
export function adopted(level: FitLevel, tiling: readonly Placement[]): Piece[] {
  const turns = Array.from({ length: turnCount(level) }, (_, turn) => turn);
  return level.pieces.map((piece, index) => {
    const { at, turn } = tiling[index];
    const homed: Piece = { ...piece, shape: turnedLetters(piece.shape, turn), home: [...at] };
    if (turn === 0 || !piece.seat) return homed;
    const seated = turnedLetters(piece.shape, seatTurnOf(level, piece)).join();
    const back = turns.find((other) => turnedLetters(homed.shape, other).join() === seated);
    return { ...homed, turn: back };
  });
}

/** Rows of labels, with `.` where there is no cell. The pieces must cover the board exactly. */
export function solutionOf({ rows, cols }: FitLevel, pieces: readonly Piece[]): string[] {
  const labels = labelsOf(pieces);
  const letters = Array.from({ length: rows }, () => Array<string>(cols).fill('.'));
  pieces.forEach(({ shape, home }, index) => {
    for (const [row, column] of cellsOf(shape, home)) letters[row][column] = labels[index];
  });
  return letters.map((row) => row.join(''));
}
