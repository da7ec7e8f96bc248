import type { Metrics } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { imagesOf, lettersOf } from './check-solution.ts';
import type { FitLevel } from './level.ts';

/**
 * The walk's figures, worked out as a game would from their definition. It deliberately shares no
 * logic with the walk, so that a change to the walk cannot vouch for itself.
 */
export function metricsByDefinition({ pieces, turning = 'none' }: FitLevel): Metrics {
  const inReadingOrder = (a: Cell, b: Cell): number => a[0] - b[0] || a[1] - b[1];
  const key = (row: number, column: number): number => row * 1000 + column;
  const hand = pieces
    .filter(({ given }) => !given)
    .map(({ shape, home = [0, 0] }) => {
      const cells = lettersOf(shape).flatMap(([[y, x], letter]): Cell[] =>
        letter === '.' ? [] : [[home[0] + y, home[1] + x]],
      );
      const images = imagesOf(cells, turning).map((image) => image.toSorted(inReadingOrder));
      return { cells, images };
    })
    .sort((a, b) => inReadingOrder(a.cells[0], b.cells[0]));
  const empty = new Set(hand.flatMap(({ cells }) => cells.map(([y, x]) => key(y, x))));

  const choices = hand.map(({ cells }, placed) => {
    const [row, column] = cells[0];
    const fits = (image: Cell[]): boolean =>
      image.every(([y, x]) => empty.has(key(row + y - image[0][0], column + x - image[0][1])));
    const count = hand.slice(placed).filter(({ images }) => images.some(fits)).length;
    for (const [y, x] of cells) empty.delete(key(y, x));
    return count;
  });
  const total = choices.reduce((sum, count) => sum + count, 0);
  return {
    forcedShare: choices.filter((count) => count === 1).length / choices.length,
    averageChoices: total / choices.length,
    hardestStep: Math.max(...choices),
    decisionLoad: total - choices.length,
  };
}
