import { sameCell, type Cell } from '../cell.ts';
import { checkSolution } from './check-solution.ts';
import type { TentsLevel } from './level.ts';
import type { Link, TentsMove, TentsState } from './types.ts';

export function start(level: TentsLevel): TentsState {
  return { grid: [...level.grid], links: [] };
}

/** A new link replaces any other at either of its ends, and a link goes when its tent does. */
export function apply(level: TentsLevel, state: TentsState, move: TentsMove): TentsState {
  const grid = [...state.grid];
  const markAt = ([row, column]: Cell): string | undefined => grid[row]?.[column];
  for (const { cell, to } of move.marks) {
    const [row, column] = cell;
    if (level.grid[row]?.[column] !== 'X' || !['X', 'T', 'G'].includes(to)) return state;
    grid[row] = grid[row].slice(0, column) + to + grid[row].slice(column + 1);
  }
  const isRemoved = ({ tree, tent }: Link): boolean =>
    move.unlinks?.some((link) => sameCell(link.tree, tree) && sameCell(link.tent, tent)) ?? false;
  const isPossible = ({ tree, tent }: Link): boolean =>
    Math.abs(tree[0] - tent[0]) + Math.abs(tree[1] - tent[1]) === 1 &&
    markAt(tree) === 'R' &&
    markAt(tent) === 'T';
  if (!move.links.every(isPossible)) return state;

  const kept = state.links.filter((link) => isPossible(link) && !isRemoved(link));
  const links: Link[] = [];
  const taken = new Set<number>();
  for (const link of [...kept, ...move.links].reverse()) {
    const ends = [link.tree, link.tent].map(([row, column]) => row * grid[0].length + column);
    if (ends.some((end) => taken.has(end))) continue;
    for (const end of ends) taken.add(end);
    links.push(link);
  }
  links.reverse();
  return { grid, links };
}

/** Only the tents count: the grass need not be filled in, and links are the player's own notes. */
export function isSolved(level: TentsLevel, state: TentsState): boolean {
  const filled = state.grid.map((row) => row.replaceAll('X', 'G'));
  return checkSolution(level, filled).length === 0;
}
