import { describeCell, type Cell, cellsOf } from '../../kit/cell.ts';
import { listedBriefly } from '../../kit/words.ts';
import type { FitLevel, Piece } from './level.ts';
import { outlineOf, waysOf } from './shape.ts';
import type { FitStep } from './types.ts';

/**
 * Fills the first empty cell in reading order, again and again, with the piece that the solution
 * has there. It proves nothing: on a faulty cut it ends early, at a cell where no piece begins.
 */
export function walkOf(level: FitLevel): FitStep[] {
  const { rows, cols } = level;
  const board = cellsOf(outlineOf(level));
  const empty = new Uint8Array(rows * cols);
  for (const [row, column] of board) empty[row * cols + column] = 1;
  const isEmpty = (row: number, column: number): boolean =>
    column >= 0 && column < cols && empty[row * cols + column] === 1;

  let hand = level.pieces.map((piece) => ({
    piece,
    cells: piece.home ? cellsOf(piece.shape, piece.home) : [],
    ways: waysOf(level, piece.shape),
  }));
  const steps: FitStep[] = [];
  for (const target of board) {
    const [row, column] = target;
    if (!isEmpty(row, column)) continue;
    const fitting = hand.filter(({ ways }) =>
      ways.some((way) => way.every((step) => isEmpty(row + step[0], column + step[1]))),
    );
    const intended = fitting.find(({ cells }) => cells[0]?.[0] === row && cells[0][1] === column);
    if (!intended) break;
    for (const cell of intended.cells) empty[cell[0] * cols + cell[1]] = 0;
    hand = hand.filter((held) => held !== intended);
    const ids = fitting.map(({ piece }) => piece.id);
    steps.push(stepOf(intended.piece, intended.cells, target, ids));
  }
  return steps;
}

function stepOf({ id, home }: Piece, cells: Cell[], target: Cell, fitting: string[]): FitStep {
  const place = describeCell(target);
  const wording =
    fitting.length === 1
      ? { rule: 'only-fit', name: 'Only One Fits', text: `Only ${id} fits at ${place}.` }
      : {
          rule: 'several-fit',
          name: 'Several Fit',
          text: `${listedBriefly(fitting)} fit at ${place}. The solution has ${id} there.`,
        };
  const move = { piece: id, at: home ?? null };
  return { ...wording, choices: fitting.length, cells, because: [target], move, target, fitting };
}
