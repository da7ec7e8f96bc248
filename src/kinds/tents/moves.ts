import { z } from 'zod';
import { sameCell, type Cell } from '../../kit/cell.ts';
import { Board, tent, tree, unknown } from './board.ts';
import { checkSolution } from './check-solution.ts';
import type { TentsLevel } from './level.ts';
import type { Link, TentsMove, TentsState, Tick } from './types.ts';

const cellSchema = z.tuple([z.int(), z.int()]);
const linksSchema = z.array(z.object({ tree: cellSchema, tent: cellSchema }));

export const moveSchema: z.ZodType<TentsMove> = z.object({
  marks: z.array(z.object({ cell: cellSchema, to: z.enum(['X', 'T', 'G']) })),
  links: linksSchema,
  unlinks: linksSchema.optional(),
  ticks: z.array(z.object({ axis: z.enum(['row', 'column']), index: z.int() })).optional(),
});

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

  let ticks = state.ticks ?? [];
  for (const { axis, index } of move.ticks ?? []) {
    const clue = (axis === 'row' ? level.rowClues : level.colClues)[index];
    if (typeof clue !== 'number') return state;
    const others = ticks.filter((tick) => tick.axis !== axis || tick.index !== index);
    ticks = others.length < ticks.length ? others : [...ticks, { axis, index }];
  }
  const next = { grid, links, ...(ticks.length > 0 && { ticks }) };
  return keyOf(next) === keyOf(state) ? state : next;
}

/** The same text for positions that look the same. */
function keyOf({ grid, links, ticks = [] }: TentsState): string {
  const tickKey = ({ axis, index }: Tick): string => `${axis}${index}`;
  const linkKey = (link: Link): string => [link.tree, link.tent].join();
  return [...grid, ...links.map(linkKey).sort(), ...ticks.map(tickKey).sort()].join(' ');
}

export function cellsChanged(_level: TentsLevel, state: TentsState, move: TentsMove): Cell[] {
  const marks = move.marks.filter(({ cell, to }) => state.grid[cell[0]]?.[cell[1]] !== to);
  const ends = [...move.links, ...(move.unlinks ?? [])].flatMap((link) => [link.tree, link.tent]);
  const cells = [...marks.map(({ cell }) => cell), ...ends];
  return [...new Map(cells.map((cell) => [cell.join(), cell])).values()];
}

/** Marks every open cell that has no tree beside it, touches a tent or lies in a finished line. */
export function plainGrass(level: TentsLevel, { grid }: TentsState): TentsMove {
  const board = new Board({ ...level, grid });
  const finished = board.lines.filter(
    ({ clue, cells }) =>
      clue !== null && cells.filter((cell) => board.marks[cell] === tent).length >= clue,
  );
  const inFinished = new Set(finished.flatMap(({ cells }) => cells));
  const isPlain = (cell: number): boolean =>
    inFinished.has(cell) ||
    !board.hasNear(cell, board.beside, tree) ||
    board.hasNear(cell, board.touching, tent);
  const cells = board.cells.filter((cell) => board.marks[cell] === unknown && isPlain(cell));
  return { marks: board.placesOf(cells).map((cell) => ({ cell, to: 'G' })), links: [] };
}

/** Only the tents count: the grass need not be filled in, and links are the player's own notes. */
export function isSolved(level: TentsLevel, state: TentsState): boolean {
  const filled = state.grid.map((row) => row.replaceAll('X', 'G'));
  return checkSolution(level, filled).length === 0;
}
