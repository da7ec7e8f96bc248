import type { Contradiction } from '../analysis.ts';
import { describeCell, type Cell } from '../cell.ts';
import type { FitLevel } from './level.ts';
import { emptyOutline, handOf } from './play.ts';
import { cellsOf, looksOf, turnCount } from './shape.ts';
import type { FitState } from './types.ts';

/** The pockets of empty cells into which no piece in hand fits. */
export function faultsOf(level: FitLevel, state: FitState): Contradiction[] {
  const empty = emptyOutline(level, state);
  const ways = handOf(level, state).flatMap(({ shape }) => waysOf(level, shape));
  return pocketsOf(empty)
    .filter((pocket) => !pocket.some((cell) => ways.some((way) => fitsAt(empty, way, cell))))
    .map((cells) => ({
      rule: 'dead-pocket',
      name: 'Nothing Fits',
      text: `No piece in hand fits the pocket at ${describeCell(cells[0])}.`,
      cells,
    }));
}

/** Each way that a shape can lie, as offsets from its first cell. */
export function waysOf(level: FitLevel, shape: readonly string[]): Cell[][] {
  return [...new Set(looksOf(shape, turnCount(level)))].map((look) =>
    cellsOf(look.split('/'), [0, -look.indexOf('#')]),
  );
}

export function fitsAt(empty: readonly string[], way: Cell[], [row, column]: Cell): boolean {
  return way.every(([down, right]) => empty[row + down]?.[column + right] === '#');
}

function pocketsOf(empty: readonly string[]): Cell[][] {
  const left = empty.map((row) => row.split(''));
  const take = ([row, column]: Cell): boolean => {
    if (left[row]?.[column] !== '#') return false;
    left[row][column] = '.';
    return true;
  };
  return cellsOf(empty).flatMap((first) => {
    if (!take(first)) return [];
    const pocket = [first];
    for (const [row, column] of pocket) {
      const beside: Cell[] = [
        [row - 1, column],
        [row, column - 1],
        [row, column + 1],
        [row + 1, column],
      ];
      pocket.push(...beside.filter(take));
    }
    return [pocket];
  });
}
