/** Whether a position in play can still be finished, and how. */
import { unattended, type Control } from '../../kit/control.ts';
import type { Outlook } from '../../kit/kind.ts';
import type { StackLevel } from './level.ts';
import { apply, faultsOf, isSolved } from './moves.ts';
import { cellsOf, type Block } from './pieces.ts';
import { defaultBudget, search, type Placement } from './solver/solve.ts';
import type { StackState, StackStep } from './types.ts';
import { describePlacement, stepOf } from './walk.ts';

export type Suggestion = Pick<StackStep, 'move' | 'text' | 'cells' | 'needs'>;

export function outlookOf(
  level: StackLevel,
  state: StackState,
  control: Control = unattended,
): Outlook {
  if (isSolved(level, state)) return 'open';
  const suggestion = suggestionFor(level, state, control);
  return typeof suggestion === 'string' ? suggestion : 'open';
}

export function suggestionFor(
  level: StackLevel,
  state: StackState,
  control: Control,
): Suggestion | 'lost' | 'unknown' {
  if (faultsOf(level, state).length > 0) return 'lost';
  let failure: 'lost' | 'unknown' = 'lost';
  const firstFrom = (from: StackState): Placement | undefined => {
    const options = { budget: defaultBudget, control, plainest: true };
    const { solution, exact } = search(level, from, options);
    if (!solution && !exact) failure = 'unknown';
    return solution?.[0];
  };
  const next = firstFrom(state);
  if (!next) return failure;
  const planned = stepOf(level, state, next);
  if (next.isHeld) return planned;

  // The plan starts from the spawn, and the piece may have been moved since.
  const landings = landingsOf(level, state);
  const landing = landings.get(planned.cells.join());
  if (landing) {
    const outcomeOf = ({ move }: Suggestion): string => apply(level, state, move).matrix.join();
    return outcomeOf(planned) === outcomeOf(landing) ? planned : landing;
  }
  for (const other of landings.values()) {
    const after = apply(level, state, other.move);
    if (isSolved(level, after) || firstFrom(after)) return other;
  }
  const swapped = apply(level, state, { keys: 'h' });
  const afterHold = swapped === state ? undefined : firstFrom(swapped);
  return afterHold ? stepOf(level, state, { ...afterHold, isHeld: true }) : failure;
}

/** Each place where the active piece can still lock, by its cells, with the fewest keys. */
function landingsOf(level: StackLevel, state: StackState): Map<string, Suggestion> {
  const landings = new Map<string, Suggestion>();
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
      landings.set(cells.join(), { move: { keys: `${path}V` }, text, cells, needs: [] });
    }
  }
  return landings;
}
