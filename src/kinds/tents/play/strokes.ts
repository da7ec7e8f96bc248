/** What a click or a drag on a Tents board means in play. */
import { sameCell, type Cell } from '../../../kit/cell.ts';
import type { TentsLevel } from '../level.ts';
import type { TentsMove, TentsState } from '../types.ts';
import { clueAt } from './layout.ts';

export type Pen = 'T' | 'G';

export function moveOfStroke(
  level: TentsLevel,
  state: TentsState,
  pen: Pen,
  trail: readonly Cell[],
): TentsMove {
  const markAt = ([row, column]: Cell): string | undefined => state.grid[row]?.[column];
  const isOpen = ([row, column]: Cell): boolean => level.grid[row]?.[column] === 'X';
  const [first] = trail;
  const last = trail[trail.length - 1];
  const nothing: TentsMove = { marks: [], links: [] };

  if (markAt(first) === undefined) {
    const clue = clueAt(level, first);
    return clue ? { ...nothing, ticks: [{ axis: clue[0], index: clue[1] }] } : nothing;
  }
  if (trail.length === 1) {
    return isOpen(first)
      ? { marks: [{ cell: first, to: markAt(first) === pen ? 'X' : pen }], links: [] }
      : nothing;
  }

  const areBeside = Math.abs(first[0] - last[0]) + Math.abs(first[1] - last[1]) === 1;
  const isFromTent = markAt(first) === 'T';
  if (markAt(first) === 'R' || isFromTent) {
    const [tree, tent] = isFromTent ? [last, first] : [first, last];
    if (!areBeside || markAt(tree) !== 'R' || (markAt(tent) !== 'T' && !isOpen(tent)))
      return nothing;
    const unlinks = state.links.filter(
      (link) => sameCell(link.tree, tree) || sameCell(link.tent, tent),
    );
    const wasLinked = unlinks.some(
      (link) => sameCell(link.tree, tree) && sameCell(link.tent, tent),
    );
    const marks: TentsMove['marks'] = markAt(tent) === 'T' ? [] : [{ cell: tent, to: 'T' }];
    return { marks, links: wasLinked ? [] : [{ tree, tent }], unlinks };
  }

  // Tents never touch, so a sweep lays grass with either pen, or clears it if it begins on grass.
  const [from, to] = markAt(first) === 'G' ? (['G', 'X'] as const) : (['X', 'G'] as const);
  const swept = new Map(trail.map((cell) => [String(cell), cell]));
  const cells = [...swept.values()].filter((cell) => isOpen(cell) && markAt(cell) === from);
  return { marks: cells.map((cell) => ({ cell, to })), links: [] };
}
