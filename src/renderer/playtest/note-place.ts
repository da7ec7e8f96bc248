import type { Cell } from '../../engine/cell.ts';
import type { Level } from '../../engine/level.ts';
import { playViews } from '../../player/play-views.ts';

/** A note can also be pinned to a clue, a waiting piece or the queue. */
export function notePlace(level: Level, cell: Cell): string {
  return playViews[level.kind].nameCell(level, cell) ?? 'beside the board';
}
