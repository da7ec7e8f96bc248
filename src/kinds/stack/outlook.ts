/** Whether a position in play can still be finished, and how. */
import { unattended, type Control } from '../../kit/control.ts';
import type { Outlook } from '../../kit/kind.ts';
import type { StackLevel } from './level.ts';
import { drop, lock } from './matrix.ts';
import { apply, faultsOf, isSolved } from './moves.ts';
import { cellsOf } from './pieces.ts';
import { intendedOf } from './solutions.ts';
import { solve } from './solver/solve.ts';
import { spawnOf } from './srs.ts';
import type { Placement, StackState } from './types.ts';
import { play, playedOut, type Played } from './walk.ts';

export function outlookOf(
  level: StackLevel,
  state: StackState,
  control: Control = unattended,
): Outlook {
  if (isSolved(level, state)) return 'open';
  const suggestion = suggestionFor(level, state, control);
  return typeof suggestion === 'string' ? suggestion : 'open';
}

/** The same text for states that will play on alike. */
const keyOf = ({ matrix, active, held, queue, combo, last }: StackState): string =>
  JSON.stringify([matrix, [active?.piece ?? '', held ?? '', queue].join(''), combo, last.spin]);

export function suggestionFor(
  level: StackLevel,
  state: StackState,
  control: Control,
): Played | 'lost' | 'unknown' {
  if (faultsOf(level, state).length > 0) return 'lost';
  let failure: 'lost' | 'unknown' = 'lost';
  const firstFrom = (from: StackState): Placement | undefined => {
    const { solution, exact } = solve(level, { control, plainest: true }, from);
    if (!solution && !exact) failure = 'unknown';
    return solution?.[0];
  };
  const next = intendedNext(level, state) ?? firstFrom(state);
  if (!next) return failure;
  const planned = play(level, state, next);
  if (next.isHeld) return planned;

  // The plan starts from the spawn, and the piece may have been moved since.
  const spawned = { ...state, active: state.active && spawnOf(state.active.piece), turned: null };
  const wanted = keyOf(apply(level, spawned, planned.move));
  if (keyOf(planned.after) === wanted) return planned;
  const landings = landingsOf(level, state);
  const landing =
    landings.get(wanted) ??
    [...landings.values()].find(({ after }) => isSolved(level, after) || firstFrom(after));
  if (landing) return landing;
  const swapped = apply(level, state, { keys: 'h' });
  const afterHold = swapped === state ? undefined : firstFrom(swapped);
  return afterHold ? play(level, state, { ...afterHold, isHeld: true }) : failure;
}

/** A player who has kept to the intended solution is led along it. */
function intendedNext(level: StackLevel, state: StackState): Placement | undefined {
  const intended = intendedOf(level) ?? [];
  const { before, move } =
    playedOut(level, intended.slice(0, state.placed + 1)).at(state.placed) ?? {};
  if (!before || !move) return undefined;
  const placement = intended[state.placed];
  if (state.canHold === before.canHold && keyOf(before) === keyOf(state)) return placement;
  const hasHeld = placement.isHeld && keyOf(apply(level, before, { keys: 'h' })) === keyOf(state);
  return hasHeld ? { ...placement, isHeld: false } : undefined;
}

/** Each way in which the active piece can still lock, by what follows, with the fewest keys. */
function landingsOf(level: StackLevel, state: StackState): Map<string, Played> {
  const landings = new Map<string, Played>();
  const reached = new Map([['', { now: state, keys: '' }]]);
  for (const { now, keys } of reached.values()) {
    if (!now.active) continue;
    const block = drop(state.matrix, now.active);
    const after = apply(level, now, { keys: 'V' });
    if (!landings.has(keyOf(after))) {
      const cells = cellsOf(block);
      const clears = lock(state.matrix, block).flatMap((row, at) => (row.includes('_') ? [] : at));
      const move = { keys: `${keys}V` };
      landings.set(keyOf(after), {
        piece: block.piece,
        block,
        cells,
        startCells: cells,
        move,
        needs: [],
        before: state,
        after,
        clears,
      });
    }
    for (const key of '()<>vf') {
      const next = apply(level, now, { keys: key });
      const place = JSON.stringify([next.active, next.turned]);
      if (!reached.has(place)) reached.set(place, { now: next, keys: keys + key });
    }
  }
  return landings;
}
