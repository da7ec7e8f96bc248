/** The places where a T might spin, once their rows and corners are filled. */
import { matrixWidth } from '../pieces.ts';
import { safeHeight } from '../solver/boards.ts';
import type { Reach } from '../solver/reach.ts';
import { bitCounts, fits, fullRow, shapes } from '../solver/shapes.ts';
import type { Offset, Rows, Spot } from '../solver/shapes.ts';
import { indexOfPiece } from '../solver/supplies.ts';
import type { Spin } from '../spin.ts';

export interface Slot extends Spot {
  /** By row, the cells that other pieces must fill for the T to clear its lines. */
  gaps: number[];
  /** Those that are empty even then. All but one must be filled. */
  corners: Offset[];
}

const tPiece = indexOfPiece('T');

export function slotsIn(rows: Rows, lines: number): Slot[] {
  const slots: Slot[] = [];
  for (const shape of shapes[tPiece].filter((it) => it.rows.length >= lines)) {
    for (let y = 0; y <= Math.min(rows.length, safeHeight - 3); y++) {
      for (let x = 0; x < matrixWidth - 1; x++) {
        const rests = fits(rows, { shape, x, y }) && !fits(rows, { shape, x, y: y - 1 });
        const slot = rests && slotAt(rows, { shape, x, y }, lines);
        if (slot) slots.push(slot);
      }
    }
  }
  return slots;
}

function slotAt(rows: Rows, { shape, x, y }: Spot, lines: number): Slot | undefined {
  const beside = shape.rows
    .map((bits, up) => ({ at: y + up, empty: fullRow & ~((rows[y + up] ?? 0) | (bits << x)) }))
    .sort((a, b) => bitCounts[a.empty] - bitCounts[b.empty]);
  if (beside[lines]?.empty === 0) return undefined;
  const gaps = Array<number>(Math.max(rows.length, y + 3)).fill(0);
  for (const { at, empty } of beside.slice(0, lines)) gaps[at] = empty;
  const [middle, up] = [x + Number(shape.rotation !== 1), y + Number(shape.rotation !== 0)];
  const corners = [0, 1, 2, 3]
    .map((corner) => ({ x: middle - 1 + 2 * (corner & 1), y: up - 1 + (corner & 2) }))
    .filter((it) => it.x >= 0 && it.x < matrixWidth && it.y >= 0)
    .filter((it) => ((((rows[it.y] ?? 0) | gaps[it.y]) >> it.x) & 1) === 0);
  return { shape, x, y, gaps, corners };
}

/** Whether a T could get into the finished slot, with that sort of spin. */
export function canSpinInto(rows: Rows, slot: Slot, spin: Spin, reach: Reach): boolean {
  const { shape, x, y, gaps, corners } = slot;
  return (corners.length > 0 ? corners : [undefined]).some((spared) => {
    const finished = gaps.map((bits, at) => bits | (rows[at] ?? 0));
    for (const corner of corners) if (corner !== spared) finished[corner.y] |= 1 << corner.x;
    reach.survey(finished, tPiece);
    return reach.bestSpin(shape, x, y) === spin;
  });
}
