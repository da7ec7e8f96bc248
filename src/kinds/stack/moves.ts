import { z } from 'zod';
import type { Contradiction } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { counted } from '../../kit/words.ts';
import { meets } from './goal.ts';
import { matrixOf, pieceCountOf, type StackLevel } from './level.ts';
import { clearRows, drop, fits, isSteeringKey, lock, locksOut, steer } from './matrix.ts';
import { cellsOf, isPieceName, type Block, type PieceName } from './pieces.ts';
import { rulesOf } from './rules.ts';
import { spinOf, turnedBy } from './spin.ts';
import { spawnOf } from './srs.ts';
import type { StackMove, StackState } from './types.ts';

export const moveSchema: z.ZodType<StackMove> = z.object({ keys: z.string() });

/** A row that is full from the start goes at once, and counts as a line. */
export function start(level: StackLevel): StackState {
  const { matrix, cleared } = clearRows(matrixOf(level.field));
  return withNextPiece({
    matrix,
    active: null,
    queue: level.queue,
    held: level.held ?? null,
    canHold: level.hold,
    turned: null,
    lines: cleared,
    combo: 0,
    last: { spin: null, lines: 0 },
    placed: 0,
    isOver: false,
  });
}

/** Gives back `state` itself when the keys together change nothing. */
export function apply(level: StackLevel, state: StackState, move: StackMove): StackState {
  let next = state;
  for (const key of move.keys) next = press(level, next, key);
  const isSame =
    next.placed === state.placed &&
    next.canHold === state.canHold &&
    isSameBlock(next.active, state.active) &&
    (level.goal.type !== 'spin' || next.turned === state.turned);
  return isSame ? state : next;
}

const isSameBlock = (a: Block | null, b: Block | null): boolean =>
  a?.piece === b?.piece &&
  a?.rotation === b?.rotation &&
  a?.row === b?.row &&
  a?.column === b?.column;

/** Where pieces lock, before any row is cleared. Steering alone changes no cell. */
export function cellsChanged(level: StackLevel, state: StackState, move: StackMove): Cell[] {
  const cells: Cell[] = [];
  let current = state;
  for (const key of move.keys) {
    const { active, matrix, placed } = current;
    current = press(level, current, key);
    if (active && current.placed > placed) cells.push(...cellsOf(drop(matrix, active)));
  }
  return cells;
}

const isMet = ({ goal }: StackLevel, state: StackState): boolean =>
  !state.isOver && state.placed > 0 && meets(goal, state);

export function isSolved(level: StackLevel, state: StackState): boolean {
  return isMet(level, state) && (!level.useAll || state.placed === pieceCountOf(level));
}

function press(level: StackLevel, state: StackState, key: string): StackState {
  const { active, matrix } = state;
  if (!active || state.isOver || isMet(level, state)) return state;
  if (key === 'V') return place(level, state, active);
  if (key === 'h') return hold(state, active.piece);
  const { kicks, halfTurn, softDrop } = rulesOf(level);
  if (!isSteeringKey(key) || (key === 'f' && !halfTurn) || (key === 'v' && !softDrop)) return state;
  const moved = steer(matrix, active, key, kicks);
  return moved === active
    ? state
    : { ...state, active: moved, turned: active.piece === 'T' ? turnedBy(active, moved) : null };
}

function place(level: StackLevel, state: StackState, active: Block): StackState {
  const block = drop(state.matrix, active);
  const { matrix, cleared } = clearRows(lock(state.matrix, block));
  const next = {
    ...state,
    matrix,
    active: null,
    canHold: level.hold,
    turned: null,
    lines: state.lines + cleared,
    combo: cleared > 0 ? state.combo + 1 : 0,
    last: {
      spin: spinOf(state.matrix, block, block === active ? state.turned : null),
      lines: cleared,
    },
    placed: state.placed + 1,
    isOver: locksOut(block),
  };
  return next.isOver || isMet(level, next) ? next : withNextPiece(next);
}

function hold(state: StackState, piece: PieceName): StackState {
  const { canHold, held, queue } = state;
  if (!canHold || (held === null && queue === '')) return state;
  const holding = { ...state, held: piece, canHold: false, turned: null };
  return held ? spawn(holding, held) : withNextPiece(holding);
}

/** The held piece follows the last of the queue. */
function withNextPiece(state: StackState): StackState {
  const next = state.queue[0];
  if (isPieceName(next)) return spawn({ ...state, queue: state.queue.slice(1) }, next);
  return state.held ? spawn({ ...state, held: null }, state.held) : state;
}

function spawn(state: StackState, piece: PieceName): StackState {
  const block = spawnOf(piece);
  return fits(state.matrix, block)
    ? { ...state, active: block }
    : { ...state, active: null, isOver: true };
}

export function faultsOf(level: StackLevel, state: StackState): Contradiction[] {
  const fault = (rule: string, name: string, text: string): Contradiction[] => [
    { rule, name, text, cells: [] },
  ];
  const { goal } = level;
  if (isSolved(level, state)) return [];
  if (state.isOver) return fault('game-over', 'Game Over', 'The stack has reached the top.');
  if (isMet(level, state))
    return fault(
      'too-soon',
      'Too Soon',
      'The goal must be met with the last piece, and some are left.',
    );
  if (goal.type === 'clear' && state.lines > (goal.lines ?? Infinity)) {
    const text = `You have cleared ${counted(state.lines, 'line')}, and the goal allows only ${goal.lines}.`;
    return fault('too-many-lines', 'Too Many Lines', text);
  }
  if (state.active) return [];
  return fault('out-of-pieces', 'Out Of Pieces', 'No piece is left, and the goal is not met.');
}
