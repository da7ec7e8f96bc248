/** Whether a position in play can still be finished, and how. */
import { unattended, type Control } from '../../kit/control.ts';
import { turnedLetters } from '../../kit/grid.ts';
import type { Mistakes, Outlook } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import { findCoverFaults } from './findings/cut.ts';
import type { FitLevel } from './level.ts';
import { cellsPlaced, emptyOutline, faultsOf, handOf, isSolved, start } from './moves.ts';
import { seatedShapeOf, turnCount, turnTo } from './shape.ts';
import { countTilings, defaultBudget } from './solver/tilings.ts';
import type { FitMove, FitState } from './types.ts';

export type Placed = FitState['placed'][number];
type Failure = 'lost' | 'unknown';

export function outlookOf(
  level: FitLevel,
  state: FitState,
  control: Control = unattended,
): Outlook {
  if (isSolved(level, state)) return 'open';
  if (faultsOf(level, state).length > 0) return 'lost';
  const solved = solvedPlaces(level, control);
  if (solved && !lastStray(level, state, solved)) return 'open';
  const rest = restBySearch(level, state, control);
  return typeof rest === 'string' ? rest : 'open';
}

/** Keeps each piece, the earliest first, that can stay with those before it. */
export function mistakesOf(
  level: FitLevel,
  { placed }: FitState,
  control: Control = unattended,
): Mistakes<FitMove> | undefined {
  const kept = start(level).placed;
  const given = kept.length;
  const isGiven = ({ piece }: Placed): boolean =>
    kept.slice(0, given).some((it) => it.piece === piece);
  const played = placed.filter((each) => !isGiven(each));
  for (const each of played)
    if (outlookOf(level, { placed: [...kept, each] }, control) === 'open') kept.push(each);
  if (kept.length === given && outlookOf(level, start(level), control) !== 'open') return undefined;
  const wrong = played.filter((each) => !kept.includes(each));
  return {
    things: counted(wrong.length, 'piece'),
    cells: wrong.flatMap((each) => cellsPlaced(level, each)),
    moves: wrong.map(({ piece }) => ({ piece, at: null })),
  };
}

/** Where the pieces lie in the intended solution, or else in the first tiling found. */
export function solvedPlaces(level: FitLevel, control: Control): Placed[] | undefined {
  const homed = level.pieces.flatMap(({ id, home }) =>
    home ? [{ piece: id, at: home, turn: 0 }] : [],
  );
  if (homed.length === level.pieces.length && findCoverFaults(level).length === 0) return homed;
  const found = restBySearch(level, start(level), control);
  return typeof found === 'string' ? undefined : [...start(level).placed, ...found];
}

export function lastStray(level: FitLevel, state: FitState, solved: Placed[]): Placed | undefined {
  const homes = new Set(solved.map((placed) => cellsPlaced(level, placed).join()));
  return state.placed.findLast((placed) => !homes.has(cellsPlaced(level, placed).join()));
}

/** It searches with the pieces as they are shown, so what it finds first depends on no more. */
export function restBySearch(
  level: FitLevel,
  state: FitState,
  control: Control,
): Placed[] | Failure {
  const hand = handOf(level, state);
  const shapes = hand.map((piece) => seatedShapeOf(level, piece));
  const problem = { outline: emptyOutline(level, state), shapes, turns: turnCount(level) };
  const search = { budget: defaultBudget, keep: 1, stopAt: 1, control };
  const { tilings, exact } = countTilings(problem, search);
  if (tilings.length === 0) return exact ? 'lost' : 'unknown';
  return tilings[0].map(({ at, turn }, index) => ({
    piece: hand[index].id,
    at,
    turn: turnTo(level, hand[index], turnedLetters(shapes[index], turn)),
  }));
}
