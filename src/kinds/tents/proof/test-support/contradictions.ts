import type { Cell } from '../../../../kit/cell.ts';
import { cellsWhere } from '../../../../kit/grid.ts';
import type { TentsState } from '../../types.ts';
import type { Clues } from '../proof-board.ts';
import { faultInContradiction } from '../rules.ts';

/** Every cell where a contradiction rule holds, in reading order. */
export function contradictionCells(clues: Clues, state: TentsState, ruleId: string): Cell[] {
  return cellsWhere(state.grid, (_, ...cell) => !faultInContradiction(clues, state, ruleId, cell));
}
