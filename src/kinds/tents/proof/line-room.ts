/**
 * A line can take any number of new tents from none up to its room, and filling it greedily from
 * one end finds that room. Every question about its fillings comes down to this.
 */
import { sameCell, type Cell } from '../../../kit/cell.ts';

/** What a line still needs, and where it could go. */
export interface Demand {
  need: number;
  /** In order along the line. */
  open: Cell[];
  /** Whether two cells cannot both be tents. It may only hold of successive open cells. */
  clash(a: Cell, b: Cell): boolean;
}

export function roomFor({ open, clash }: Demand): number {
  let room = 0;
  let last: Cell | undefined;
  for (const cell of open) {
    if (last && clash(last, cell)) continue;
    last = cell;
    room++;
  }
  return room;
}

export function canBeMet(demand: Demand): boolean {
  return demand.need >= 0 && demand.need <= roomFor(demand);
}

export function without(demand: Demand, isBarred: (cell: Cell) => boolean): Demand {
  return { ...demand, open: demand.open.filter((cell) => !isBarred(cell)) };
}

/** The new tents of each filling, one filling at a time. It never enters a dead end. */
export function* fillingsOf(demand: Demand): Generator<Cell[]> {
  if (!canBeMet(demand)) return;
  if (demand.need === 0) return yield [];
  const [first] = demand.open;
  const skipping = without(demand, (cell) => sameCell(cell, first));
  const taking = without(skipping, (cell) => demand.clash(first, cell));
  for (const rest of fillingsOf({ ...taking, need: demand.need - 1 })) yield [first, ...rest];
  yield* fillingsOf(skipping);
}
