import type { Contradiction } from '../analysis.ts';
import { describeCell } from '../cell.ts';
import { regionsOf } from '../regions.ts';
import type { FitLevel } from './level.ts';
import { emptyOutline, handOf } from './play.ts';
import { cellsOf, fitsAt, waysOf } from './shape.ts';
import type { FitState } from './types.ts';

/** The pockets of empty cells into which no piece in hand fits. */
export function faultsOf(level: FitLevel, state: FitState): Contradiction[] {
  const empty = emptyOutline(level, state);
  const ways = handOf(level, state).flatMap(({ shape }) => waysOf(level, shape));
  return regionsOf(cellsOf(empty))
    .filter((pocket) => !pocket.some((cell) => ways.some((way) => fitsAt(empty, way, cell))))
    .map((cells) => ({
      rule: 'dead-pocket',
      name: 'Nothing Fits',
      text: `No piece in hand fits the pocket at ${describeCell(cells[0])}.`,
      cells,
    }));
}
