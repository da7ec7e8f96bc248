import { unattended, type Control } from '../control.ts';
import type { Hint } from '../kind.ts';
import type { StackLevel } from './level.ts';
import { cellsOf, type Block } from './pieces.ts';
import { apply, isSolved } from './play.ts';
import { search, type Effort, type Solution } from './search.ts';
import { defaultBudget } from './solver/solve.ts';
import type { StackMove, StackState } from './types.ts';
import { describePlacement, stepOf } from './walk.ts';

/** Plays one piece towards the goal. `null` once it is solved, or when no way on is found. */
export function hint(
  level: StackLevel,
  state: StackState,
  control: Control = unattended,
): Hint<StackMove> | null {
  if (isSolved(level, state)) return null;
  const effort: Effort = { budget: defaultBudget, control };
  const next = search(level, state, effort).solution?.[0];
  if (!next) return null;
  const planned = hintOf(level, state, next);
  if (next.isHeld) return planned;

  // The plan starts from the spawn, and the piece may have been moved since.
  const landings = landingsOf(level, state);
  const landing = landings.get(planned.cells.join());
  if (landing) {
    const outcomeOf = ({ move }: Hint<StackMove>): string =>
      apply(level, state, move).matrix.join();
    return outcomeOf(planned) === outcomeOf(landing) ? planned : landing;
  }
  for (const other of landings.values()) {
    const after = apply(level, state, other.move);
    if (isSolved(level, after) || search(level, after, effort).solution) return other;
  }
  const swapped = apply(level, state, { keys: 'h' });
  const afterHold = swapped === state ? undefined : search(level, swapped, effort).solution?.[0];
  return afterHold ? hintOf(level, state, { ...afterHold, isHeld: true }) : null;
}

function hintOf(level: StackLevel, state: StackState, next: Solution[number]): Hint<StackMove> {
  const { move, text, cells } = stepOf(level, state, next);
  return { move, text, cells };
}

/** Each place where the active piece can still lock, by its cells, with the fewest keys. */
function landingsOf(level: StackLevel, state: StackState): Map<string, Hint<StackMove>> {
  const landings = new Map<string, Hint<StackMove>>();
  if (!state.active) return landings;
  const keyOf = ({ rotation, row, column }: Block): string => [rotation, row, column].join();
  const seen = new Set([keyOf(state.active)]);
  const reached = [{ active: state.active, keys: '' }];
  for (const { active, keys } of reached) {
    for (const key of '()<>v') {
      const moved = apply(level, { ...state, active }, { keys: key }).active ?? active;
      if (!seen.has(keyOf(moved))) reached.push({ active: moved, keys: keys + key });
      seen.add(keyOf(moved));
      if (key !== 'v' || moved.row !== active.row) continue;
      const cells = cellsOf(active);
      if (landings.has(cells.join())) continue;
      const path = keys.replace(/v+$/, '');
      const text = describePlacement(state, active.piece, cells, []);
      landings.set(cells.join(), { move: { keys: `${path}V` }, text, cells });
    }
  }
  return landings;
}
