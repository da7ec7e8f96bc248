/** Turns the moves of a run into a hint, for any kind. */
import { z } from 'zod';
import type { Cell } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Outlook } from '../../kit/kind.ts';
import { parseWith, type Level } from '../../kit/level.ts';
import type { Registry } from '../registry.ts';

/** What a tester who asks for a hint is told. */
export type Advice<Move = unknown> =
  | {
      is: 'move';
      /** First step: where to look, without giving the move away. */
      look: { text: string; cells: Cell[] };
      /** Second step: which rule, and why. */
      reason: { name: string; text: string };
      /** Third step. */
      answer: { text: string; cells: Cell[]; move: Move };
    }
  /**
   * The position has had no solution since the move at `moveIndex`, from 0. The `mending` moves, where
   * the kind has them, take back only what is wrong. Otherwise the way out is back to before that move.
   */
  | { is: 'lost'; text: string; moveIndex: number; cells: Cell[]; mending?: Move[] }
  /** It is solved, the level has no solution at all, or the budget ended first. */
  | { is: 'none'; text: string };

export function advise(
  registry: Registry,
  given: Level,
  moves: readonly unknown[],
  control: Control = unattended,
): Advice {
  const level = registry.parseLevel(given);
  const kind = registry.kindNamed(level.kind);
  const played = parseWith(z.array(kind.moveSchema), moves, 'Not valid moves');
  const states = [kind.start(level)];
  for (const move of played) states.push(kind.apply(level, states.at(-1), move));
  const state = states.at(-1);
  if (kind.isSolved(level, state)) return { is: 'none', text: 'The level is solved.' };

  const known = new Map<unknown, Outlook>();
  const outlookAfter = (count: number): Outlook => {
    control.checkpoint();
    const outlook = known.get(states[count]) ?? kind.outlookOf(level, states[count], control);
    known.set(states[count], outlook);
    return outlook;
  };

  if (outlookAfter(played.length) !== 'lost') {
    const hint = kind.hint(level, state, control);
    if (!hint) return { is: 'none', text: 'The search ended before it found a way on from here.' };
    const { look, reason, move, text, cells } = hint;
    return { is: 'move', look, reason, answer: { move, text, cells } };
  }

  const isLost = (count: number): boolean => outlookAfter(count) === 'lost';
  const moveIndex = lastNotLost(played.length, isLost, kind.isLossFinal);
  if (moveIndex < 0) return { is: 'none', text: 'This level has no solution.' };
  const lost = 'This position can no longer be solved.';
  const mistakes = kind.mistakesOf?.(level, state, control);
  if (mistakes) {
    const { things, cells, moves: mending } = mistakes;
    return {
      is: 'lost',
      text: `${lost} What is framed must go: ${things}.`,
      moveIndex,
      cells,
      mending,
    };
  }
  const ago =
    moveIndex === played.length - 1
      ? 'with your last move'
      : `${played.length - moveIndex} moves ago`;
  const since = `It went wrong ${ago}${outlookAfter(moveIndex) === 'open' ? '' : ', or perhaps earlier'}.`;
  // Later moves may have shifted what that one left on the board.
  const cells =
    moveIndex === played.length - 1
      ? kind.cellsChanged(level, states[moveIndex], played[moveIndex])
      : [];
  return { is: 'lost', text: `${lost} ${since}`, moveIndex, cells };
}

/** The greatest number of moves, below `lost`, after which all was not yet lost; -1 if none. */
function lastNotLost(lost: number, isLost: (count: number) => boolean, canBisect = false): number {
  let [low, high] = [-1, lost];
  while (high - low > 1) {
    const probe = canBisect ? (low + high) >> 1 : high - 1;
    if (isLost(probe)) high = probe;
    else low = probe;
  }
  return low;
}
