import { cellsOf, inReadingOrder } from '../../kit/cell.ts';
import { allTurns, turnedCell, turnedLetters } from '../../kit/grid.ts';
import { labelsOf, type FitLevel, type Piece } from './level.ts';
import { boardOf, givenOf, outlineOf, seatTurnOf, turnCount, withoutGiven } from './shape.ts';
import type { TilingProblem } from './solver/problem.ts';
import type { Placement } from './types.ts';

/** It holds only the pieces that are not given. */
export function problemOf(level: FitLevel): TilingProblem {
  const rest = withoutGiven(level);
  const shapes = rest.pieces.map(({ shape }) => shape);
  const problem = { outline: outlineOf(rest), shapes, turns: turnCount(level) };
  return rest === level ? problem : { ...problem, wholeTurns: turnsKeepingGiven(level) };
}

/** The turns that map the board onto itself, and its given pieces onto given pieces. */
function turnsKeepingGiven(level: FitLevel): number[] {
  const { shape, at } = boardOf(level);
  const size = { width: shape[0].length, height: shape.length };
  const parts = [
    cellsOf(shape),
    ...givenOf(level).map(({ shape, home = at }) =>
      cellsOf(shape, [home[0] - at[0], home[1] - at[1]]),
    ),
  ];
  const textAfter = (turn: number): string =>
    parts
      .map((cells) =>
        cells
          .map((cell) => turnedCell(cell, turn, size))
          .sort(inReadingOrder)
          .join(),
      )
      .sort()
      .join(' ');
  return allTurns.filter((turn) => textAfter(turn) === textAfter(0));
}

/** The pieces with a tiling of `problemOf(level)` as their solution. Each still looks as it did at its seat. */
export function adopted(level: FitLevel, tiling: readonly Placement[]): Piece[] {
  const places = [...tiling];
  const turns = Array.from({ length: turnCount(level) }, (_, turn) => turn);
  return level.pieces.map((piece) => {
    if (piece.given) return piece;
    const { at, turn } = places.shift() as Placement;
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
