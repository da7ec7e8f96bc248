/** What can be told about a board without placing a piece. Only the first `height` rows count. */
import { matrixWidth } from '../pieces.ts';
import { bitCounts, fullRow, type Rows } from './shapes.ts';

const rowsByGaps = new Int32Array(matrixWidth + 1);

/** The fewest pieces that could complete that many rows. */
export function piecesToComplete(rows: Rows, height: number, lines: number): number {
  for (let gaps = 0; gaps <= matrixWidth; gaps++) rowsByGaps[gaps] = 0;
  for (let y = 0; y < height; y++) rowsByGaps[matrixWidth - bitCounts[rows[y]]]++;
  let [cells, left] = [0, lines];
  for (let gaps = 1; gaps < matrixWidth && left > 0; gaps++) {
    const taken = Math.min(left, rowsByGaps[gaps]);
    cells += taken * gaps;
    left -= taken;
  }
  return Math.ceil((cells + left * matrixWidth) / 4);
}

/**
 * A bit for each column with a wall to its right: none of the rows to be cleared is empty on both
 * sides, so no piece will ever cross there, whichever rows clear first.
 */
function wallsOf(rows: Rows, height: number, lines: number): number {
  let walls = height < lines ? 0 : fullRow >> 1;
  for (let y = 0; y < height; y++) walls &= rows[y] | (rows[y] >> 1);
  return walls;
}

/** The pieces that empty the matrix in exactly that many lines, or `Infinity` if none can. */
export function piecesToClear(rows: Rows, height: number, lines: number): number {
  let cells = lines * matrixWidth;
  let begun = 0;
  for (let y = 0; y < height; y++) {
    if (rows[y] === 0) continue;
    begun++;
    cells -= bitCounts[rows[y]];
  }
  if (begun > lines || cells % 4 !== 0) return Infinity;
  // Whole pieces must fill what lies to the left of a wall.
  for (let walls = wallsOf(rows, height, lines); walls !== 0; walls &= walls - 1) {
    const left = walls ^ (walls - 1);
    let empty = 0;
    for (let y = 0; y < height; y++) empty += bitCounts[~rows[y] & left];
    if (empty % 4 !== 0) return Infinity;
  }
  return cells / 4;
}

/** Low for a flat, low stack without covered cells. It only decides what is tried first. */
export function roughnessOf(rows: Rows): number {
  const walls = 1 | (1 << (matrixWidth + 1));
  let roughness = 0;
  let above = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y];
    const walled = (row << 1) | walls;
    const edges = walled ^ (walled >> 1);
    roughness += 4 * bitCounts[above & ~row] + bitCounts[edges & fullRow] + ((~row >> 9) & 1);
    above |= row;
  }
  return roughness;
}
