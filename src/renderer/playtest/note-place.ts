import { playViewNamed } from '../../kinds/play-views.ts';
import type { Cell } from '../../kit/cell.ts';
import type { Level } from '../../kit/level.ts';

/** A note can also be pinned to a clue, a waiting piece or the queue. */
export function notePlace(level: Level, cell: Cell): string {
  return playViewNamed(level.kind).nameCell(level, cell) ?? 'beside the board';
}
