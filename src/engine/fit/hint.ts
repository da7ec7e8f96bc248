import { describeCell, type Cell } from '../cell.ts';
import { unattended, type Control } from '../control.ts';
import type { Hint } from '../kind.ts';
import { findCoverFaults } from './findings/cut.ts';
import type { FitLevel, Piece } from './level.ts';
import { cellsPlaced, emptyOutline, isSolved } from './play.ts';
import { cellsOf, lookOf, looksOf, turnCount } from './shape.ts';
import { adopted, problemOf } from './solution.ts';
import { countTilings, defaultBudget } from './solver/tilings.ts';
import type { FitMove, FitState } from './types.ts';

type Placed = FitState['placed'][number];
type Failure = 'lost' | 'undecided';

/** Places a piece that leads to a tiling, or else takes one back. `null` too if none is found. */
export function hint(
  level: FitLevel,
  state: FitState,
  control: Control = unattended,
): Hint<FitMove> | null {
  if (level.pieces.length === 0 || isSolved(level, state)) return null;
  const solved = solvedPieces(level, control);
  if (!solved) return null;
  const homes = new Set(solved.map(({ shape, home }) => cellsOf(shape, home).join()));
  const isStray = (placed: Placed): boolean => !homes.has(cellsPlaced(level, placed).join());
  const stray = state.placed.findLast(isStray);
  const move = stray ? surelyNext(level, state, control) : nextBySolution(level, state, solved);
  if (typeof move === 'string') return takeBack(level, stray, move);
  const cells = cellsPlaced(level, move);
  return { move, text: `Place ${move.piece} so that it covers ${describeCell(cells[0])}.`, cells };
}

/** The pieces as they lie in the intended solution, or else in the first tiling found. */
function solvedPieces(level: FitLevel, control: Control): Piece[] | undefined {
  const isCover = level.pieces.every(({ home }) => home) && findCoverFaults(level).length === 0;
  if (isCover) return level.pieces;
  const search = { budget: defaultBudget, keep: 1, stopAt: 1, control };
  const [tiling] = countTilings(problemOf(level), search).tilings;
  return tiling && adopted(level, tiling);
}

function handOf(level: FitLevel, { placed }: FitState): Piece[] {
  const used = new Set(placed.map(({ piece }) => piece));
  return level.pieces.filter(({ id }) => !used.has(id));
}

/** Fills the first empty cell as the solution does, with a twin if that piece is used elsewhere. */
function nextBySolution(level: FitLevel, state: FitState, solved: Piece[]): Placed | 'lost' {
  const target = firstEmptyCell(level, state);
  const wanted = solved.find(({ shape, home }) => cellsOf(shape, home)[0].join() === target);
  if (!wanted?.home) return 'lost';
  const hand = handOf(level, state);
  for (const { id, shape } of [...hand.filter(({ id }) => id === wanted.id), ...hand]) {
    const turn = looksOf(shape, turnCount(level)).indexOf(lookOf(wanted.shape));
    if (turn >= 0) return { piece: id, at: wanted.home, turn };
  }
  return 'lost';
}

/**
 * A search can run out of budget. A piece is offered only if every hint after it will place one
 * too, so that hints never go round in a circle.
 */
function surelyNext(level: FitLevel, state: FitState, control: Control): Placed | Failure {
  const placed = [...state.placed];
  while (placed.length < level.pieces.length) {
    const next = nextBySearch(level, { placed }, control);
    if (typeof next === 'string') return next;
    placed.push(next);
  }
  return placed[state.placed.length] ?? 'lost';
}

function nextBySearch(level: FitLevel, state: FitState, control: Control): Placed | Failure {
  const hand = handOf(level, state);
  const problem = problemOf({ ...level, outline: emptyOutline(level, state), pieces: hand });
  const search = { budget: defaultBudget, keep: 1, stopAt: 1, control };
  const { tilings, exact } = countTilings(problem, search);
  if (tilings.length === 0) return exact ? 'lost' : 'undecided';
  const target = firstEmptyCell(level, state);
  const moves = tilings[0].map((placement, index) => ({ piece: hand[index].id, ...placement }));
  return moves.find((move) => cellsPlaced(level, move)[0].join() === target) ?? 'lost';
}

function firstEmptyCell(level: FitLevel, state: FitState): string | undefined {
  const first: Cell | undefined = cellsOf(emptyOutline(level, state))[0];
  return first?.join();
}

function takeBack(
  level: FitLevel,
  placed: Placed | undefined,
  reason: Failure,
): Hint<FitMove> | null {
  if (!placed) return null;
  const why =
    reason === 'lost'
      ? 'The board cannot be finished as it stands.'
      : 'No way to finish from here was found.';
  const move = { piece: placed.piece, at: null };
  return { move, text: `${why} Take back ${placed.piece}.`, cells: cellsPlaced(level, placed) };
}
