import { describeCell, type Cell } from '../../../../kit/cell.ts';
import type { Picking } from '../../../../kit/ui/board/PlayPane.tsx';
import type { TentsLevel } from '../../level.ts';
import { clueAt, isOnBoard } from '../../play/layout.ts';
import type { Proving } from './use-proof.ts';

/** While a rule waits for a cell, or for a line, which is picked by its clue. */
export function pickingFor(
  level: TentsLevel,
  { armed, pick, clear }: Proving,
): Picking | undefined {
  if (!armed) return undefined;
  return {
    label: `Pick a cell or a clue for ${armed.name}`,
    name(cell: Cell): string {
      const clue = clueAt(level, cell);
      if (clue) return `clue of ${clue[0]} ${clue[1] + 1}`;
      return isOnBoard(level, cell) ? describeCell(cell) : 'beside the board';
    },
    pick(cell: Cell): void {
      const clue = clueAt(level, cell);
      if (clue) pick(clue[0] === 'row' ? { row: clue[1] } : { column: clue[1] });
      else if (isOnBoard(level, cell)) pick({ cell });
    },
    cancel: clear,
  };
}
