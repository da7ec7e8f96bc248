/** How good a board looks for a goal other than a clear, where lower is better. It proves nothing. */
import { matrixWidth, pieceNames } from '../pieces.ts';
import { roughnessOf } from './estimates.ts';
import { bitCounts, fits, fullRow, shapes, type Rows } from './shapes.ts';

/** The weights with which a player who never looks ahead dug seeded garbage in the fewest pieces. */
const weights = { coveredCell: 6, overhang: 8, coveringRow: 4, roughness: 2 };

/** `wanted` has a bit for each row to clear. A row that covers a gap in one of those must go first. */
export function digLook(rows: Rows, wanted: number): number {
  let [look, gaps, above] = [weights.roughness * roughnessOf(rows), 0, 0];
  for (let y = 0; y < rows.length; y++) {
    if (rows[y] & gaps) look += weights.coveringRow;
    if ((wanted >> y) & 1 || rows[y] & gaps) gaps |= ~rows[y] & fullRow;
  }
  for (let y = rows.length - 1; y > 0; y--) {
    above |= rows[y];
    look +=
      weights.coveredCell * bitCounts[above & ~rows[y - 1]] +
      weights.overhang * bitCounts[rows[y] & ~rows[y - 1]];
  }
  return look;
}

/** A tidy stack counts, but above all one that is few pieces from its lines. */
export function linesLook(rows: Rows, left: number, piecesNeeded: number): number {
  return digLook(rows, 0) + 8 * (left + piecesNeeded);
}

/** What the most nearly finished slot lacks, of the corners and of the rows that a T would clear. */
export function slotLook(rows: Rows, lines: number): number {
  const isFilled = (x: number, y: number): number =>
    Number(x < 0 || x >= matrixWidth || y < 0 || ((rows[y] ?? 0) >> x) % 2 === 1);
  let least = 10 * matrixWidth;
  for (const shape of shapes[pieceNames.indexOf('T')].filter(
    ({ rows: own }) => own.length >= lines,
  )) {
    const [across, up] = [shape.rotation === 1 ? 0 : 1, shape.rotation === 0 ? 0 : 1];
    for (let y = 0; y <= rows.length; y++) {
      for (let x = 0; x < matrixWidth - 1; x++) {
        if (!fits(rows, { shape, x, y })) continue;
        const gaps = shape.rows.map(
          (bits, row) => matrixWidth - bitCounts[(rows[y + row] ?? 0) | (bits << x)],
        );
        const [left, right, below, above] = [
          x + across - 1,
          x + across + 1,
          y + up - 1,
          y + up + 1,
        ];
        const corners =
          isFilled(left, below) +
          isFilled(right, below) +
          isFilled(left, above) +
          isFilled(right, above);
        const isShut =
          isFilled(x + across, above + 1) + isFilled(left, above) + isFilled(right, above) > 1;
        let cost = 3 * Math.max(0, 3 - corners) + (isShut && lines < 3 ? 8 : 0);
        gaps
          .sort((a, b) => a - b)
          .forEach((count, row) => (cost += row < lines ? count : 4 * Number(count === 0)));
        least = Math.min(least, cost);
      }
    }
  }
  return roughnessOf(rows) + 4 * least;
}
