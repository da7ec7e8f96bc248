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
  let links = state.links.filter((link) => markAt(link.tent) === 'T' && !isRemoved(link));
  for (const { tree, tent } of move.links) {
    const distance = Math.abs(tree[0] - tent[0]) + Math.abs(tree[1] - tent[1]);
    if (distance !== 1 || markAt(tree) !== 'R' || markAt(tent) !== 'T') return state;
    links = links.filter((link) => !sameCell(link.tree, tree) && !sameCell(link.tent, tent));
    links.push({ tree, tent });
  }
  return { grid, links };
}

/** Only the tents count: the grass need not be filled in, and links are the player's own notes. */
export function isSolved(level: TentsLevel, state: TentsState): boolean {
  const filled = state.grid.map((row) => row.replaceAll('X', 'G'));
  return checkSolution(level, filled).length === 0;
}
