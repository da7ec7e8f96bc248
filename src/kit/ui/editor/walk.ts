import type { Branch, Step } from '../../analysis.ts';
import type { Cell } from '../../cell.ts';

/**
 * A place in a walk: a step's index, then a branch's and a step's for each case split entered.
 * The index after a branch's last step is its contradiction.
 */
export type WalkPath = readonly number[];

export interface WalkPoint<S extends Step = Step> {
  /** Every move from the start up to and including this point. */
  moves: S['move'][];
  /** The steps of the main line that are done by then. */
  steps: readonly S[];
  /** Absent at a branch's assumption and at its contradiction. */
  step?: S;
  cells: Cell[];
  is: 'step' | 'assumption' | 'contradiction';
}

/** `null` when the walk has no such place. */
export function pointOf(walk: readonly Step[], path: WalkPath): WalkPoint | null {
  const moves: unknown[] = [];
  const point = { moves, steps: walk.slice(0, path[0] + Number(path.length === 1)) };
  let steps = walk;
  let branch: Branch | undefined;
  for (let depth = 0; ; depth += 2) {
    const index = path[depth];
    for (const { move } of steps.slice(0, index)) moves.push(move);
    const step = steps.at(index);
    if (!step) {
      const cells = branch?.contradiction?.cells;
      return cells ? { ...point, is: 'contradiction', cells } : null;
    }
    if (depth + 1 === path.length) {
      return { ...point, is: 'step', moves: [...moves, step.move], step, cells: step.cells };
    }
    branch = step.branches?.[path[depth + 1]];
    if (!branch) return null;
    moves.push(branch.move);
    if (depth + 2 === path.length) return { ...point, is: 'assumption', cells: step.cells };
    steps = branch.steps;
  }
}
