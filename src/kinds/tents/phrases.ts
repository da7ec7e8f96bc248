import { describeCell } from '../../kit/cell.ts';
import { counted, listed } from '../../kit/words.ts';
import { indicesOf, type Board, type Line } from './board.ts';

/** "The tent at row 1, column 2" for one cell and "3 tents" for more, in lower case. */
export function describeThings(board: Board, noun: string, cells: readonly number[]): string {
  const places = board.placesOf(cells);
  if (places.length > 1) return counted(places.length, noun);
  return `the ${noun} at ${describeCell(places[0])}`;
}

/** Such as "rows 1 and 3 and column 2". Too many to read are only counted. */
export function describeLines(lines: readonly Line[]): string {
  const { rows, columns } = indicesOf(lines);
  const describe = (noun: string, indices: number[]): string[] => {
    if (indices.length === 0) return [];
    if (indices.length > 5) return [counted(indices.length, noun)];
    return [`${noun}${indices.length > 1 ? 's' : ''} ${listed(indices.map((index) => index + 1))}`];
  };
  return listed([...describe('row', rows), ...describe('column', columns)]);
}
