import type { Step } from '../../../kit/analysis.ts';
import type { TentsLevel } from '../level.ts';
import { apply, start } from '../moves.ts';
import type { TentsMove } from '../types.ts';

/** The grid that a walk leaves. Throws at a step that the rules of play refuse. */
export function replay(level: TentsLevel, walk: readonly Step<TentsMove>[]): string[] {
  let state = start(level);
  for (const { move, text } of walk) {
    const next = apply(level, state, move);
    const isOverwriting = move.marks.some(({ cell }) => state.grid[cell[0]][cell[1]] !== 'X');
    if (next === state || isOverwriting) throw new Error(`A step is not allowed: ${text}`);
    state = next;
  }
  return state.grid;
}
