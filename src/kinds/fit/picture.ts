import { cellsOf, regionsOf, shapeOf, type Cell } from '../../kit/cell.ts';
import { polyomino, shapeWhere } from '../../kit/picture/polyomino.ts';
import { ink, label, pictureIn, placed, type Picture } from '../../kit/picture/svg.ts';
import { labelsOf, type FitLevel } from './level.ts';
import { givenOf, outlineOf, seatedShapeOf } from './shape.ts';
import { shownPieces, twinDealer } from './shown.ts';

export const howToPlay =
  'Cover the white board with all the shaded pieces, with no gap and no overlap. Dark grey ones are in place already, and black squares are holes. Pieces stay as they are drawn, unless the puzzle says that they may be turned or flipped.';

/** Light enough for the outlines, which alone must tell two pieces apart. */
const shades = [
  ...['#cbdbea', '#f1d9a0', '#a9c7ae', '#dedad4', '#c9b6d6', '#e8b4a2'],
  ...['#a6dcd8', '#f3c6dc', '#d5e59a', '#a3b4e0', '#f5bd78', '#c8b697'],
];
const givenShade = '#8f8f8a';
const shadeOf = (index: number): string => shades[index % shades.length];
const notes = {
  none: '',
  rotate: 'Pieces may be turned',
  flip: 'Pieces may be turned and flipped',
};
const noteWidth = 9;

export function pictureOf(level: FitLevel, solution?: string[] | null): Picture {
  if (!solution) return openingOf(level);
  const labels = new Set(solution.join('').replaceAll('.', ''));
  const deal = twinDealer(level);
  const given = labelsOf(level.pieces).filter((_, index) => level.pieces[index].given);
  const pieces = [...labels].map((own) => {
    const area = shapeWhere(solution, (letter) => letter === own);
    if (given.includes(own)) return polyomino(area, givenShade);
    return polyomino(area, shadeOf(deal(shapeOf(cellsOf(area)).shape)?.index ?? 0));
  });
  return pictureIn({ width: level.cols, height: level.rows }, holesOf(level), ...pieces);
}

/** Left white, a gap with the board all around it would look like cells to cover. */
function holesOf(level: FitLevel): string {
  const isAtEdge = ([row, column]: Cell): boolean =>
    row === 0 || column === 0 || row === level.rows - 1 || column === level.cols - 1;
  return regionsOf(cellsOf(shapeWhere(outlineOf(level), (letter) => letter === '.')))
    .filter((gap) => !gap.some(isAtEdge))
    .map((gap) => {
      const { shape, at } = shapeOf(gap);
      return placed(at[1], at[0], polyomino(shape, ink));
    })
    .join('');
}

interface Drawn {
  shape: string[];
  row: number;
  column: number;
}

const bottomOf = (all: Drawn[]): number =>
  Math.max(...all.map(({ shape, row }) => row + shape.length));

/** The board, then the pieces. Those with no seat yet lie in rows below the rest. */
function laidOut(level: FitLevel): Drawn[] {
  const all: Drawn[] = [{ shape: outlineOf(level), row: 0, column: 0 }];
  const unseated: string[][] = [];
  for (const piece of shownPieces(level)) {
    const shape = seatedShapeOf(level, piece);
    if (piece.seat) all.push({ shape, row: piece.seat[0], column: piece.seat[1] });
    else unseated.push(shape);
  }
  let [row, column] = [bottomOf(all) + 1, 0];
  for (const shape of unseated) {
    if (column > 1.5 * level.cols) [row, column] = [bottomOf(all) + 1, 0];
    all.push({ shape, row, column });
    column += shape[0].length + 1;
  }
  return all;
}

function openingOf(level: FitLevel): Picture {
  const all = laidOut(level);
  const top = Math.min(...all.map(({ row }) => row));
  const left = Math.min(...all.map(({ column }) => column));
  const right = Math.max(...all.map(({ shape, column }) => column + shape[0].length));
  const bottom = bottomOf(all);
  const note = notes[level.turning ?? 'none'];
  const width = Math.max(right - left, note ? noteWidth : 0);
  return pictureIn(
    { top, left, width, height: bottom - top + (note ? 1.2 : 0) },
    ...all.map(({ shape, row, column }, index) =>
      placed(column, row, polyomino(shape, index === 0 ? '#fff' : shadeOf(index - 1))),
    ),
    holesOf(level),
    ...givenOf(level).map(({ shape, home = [0, 0] }) =>
      placed(home[1], home[0], polyomino(shape, givenShade)),
    ),
    note && label(note, left, bottom + 0.8, 0.55, 'start'),
  );
}
