import type { Contradiction } from '../../kit/analysis.ts';
import { cellsOf, describeCell, regionsOf } from '../../kit/cell.ts';
import type { FitLevel } from './level.ts';
import { emptyOutline, handOf } from './moves.ts';
import { fitsAt, waysOf } from './shape.ts';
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
