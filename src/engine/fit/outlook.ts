/** Whether a position in play can still be finished, and how. */
import { unattended, type Control } from '../control.ts';
import type { Outlook } from '../kind.ts';
import { faultsOf } from './faults.ts';
import { findCoverFaults } from './findings/cut.ts';
import type { FitLevel, Piece } from './level.ts';
import { cellsPlaced, emptyOutline, handOf, isSolved } from './play.ts';
import { cellsOf } from './shape.ts';
import { adopted, problemOf } from './solution.ts';
import { defaultBudget } from './solver/budget.ts';
import type { TilingCount } from './solver/problem.ts';
import { countTilings } from './solver/tilings.ts';
import type { FitState } from './types.ts';

export type Placed = FitState['placed'][number];
type Failure = 'lost' | 'unknown';

export function outlookOf(
  level: FitLevel,
  state: FitState,
  control: Control = unattended,
): Outlook {
  if (isSolved(level, state)) return 'open';
  if (faultsOf(level, state).length > 0) return 'lost';
  const solved = solvedPieces(level, control);
  if (solved && !lastStray(level, state, solved)) return 'open';
  const rest = restBySearch(level, state, control);
  return typeof rest === 'string' ? rest : 'open';
}

/** The pieces as they lie in the intended solution, or else in the first tiling found. */
export function solvedPieces(level: FitLevel, control: Control): Piece[] | undefined {
  const isCover = level.pieces.every(({ home }) => home) && findCoverFaults(level).length === 0;
  if (isCover) return level.pieces;
  const [tiling] = firstTiling(level, control).tilings;
  return tiling && adopted(level, tiling);
}

export function lastStray(level: FitLevel, state: FitState, solved: Piece[]): Placed | undefined {
  const homes = new Set(solved.map(({ shape, home }) => cellsOf(shape, home).join()));
  return state.placed.findLast((placed) => !homes.has(cellsPlaced(level, placed).join()));
}

export function restBySearch(
  level: FitLevel,
  state: FitState,
  control: Control,
): Placed[] | Failure {
  const hand = handOf(level, state);
  const rest = { ...level, outline: emptyOutline(level, state), pieces: hand };
  const { tilings, exact } = firstTiling(rest, control);
  if (tilings.length === 0) return exact ? 'lost' : 'unknown';
  return tilings[0].map((placement, index) => ({ piece: hand[index].id, ...placement }));
}

function firstTiling(level: FitLevel, control: Control): TilingCount {
  return countTilings(problemOf(level), { budget: defaultBudget, keep: 1, stopAt: 1, control });
}
