import { z } from 'zod';
import type { Contradiction } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { counted } from '../../kit/words.ts';
import { matrixOf, type StackLevel } from './level.ts';
import { clearRows, drop, fits, isEmpty, isSteeringKey, lock, locksOut, steer } from './matrix.ts';
import { cellsOf, isPieceName, type Block, type PieceName } from './pieces.ts';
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
    held: null,
    canHold: level.hold,
    lines: cleared,
    placed: 0,
    isOver: false,
  });
}

/** Gives back `state` itself when the keys together change nothing. */
export function apply(level: StackLevel, state: StackState, move: StackMove): StackState {
  const next = [...move.keys].reduce((current, key) => press(level, current, key), state);
  const isSame = next.placed === state.placed && keyOf(next) === keyOf(state);
  return isSame ? state : next;
}

const keyOf = ({ active, canHold }: StackState): string =>
  [canHold, active?.piece, active?.rotation, active?.row, active?.column].join();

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

export function isSolved(
  { goal }: StackLevel,
  { matrix, lines, placed, isOver }: Pick<StackState, 'matrix' | 'lines' | 'placed' | 'isOver'>,
): boolean {
  if (isOver || placed === 0) return false;
  if (goal.type === 'lines') return lines >= goal.lines;
  return isEmpty(matrix) && lines === (goal.lines ?? lines);
}

function press(level: StackLevel, state: StackState, key: string): StackState {
  const { active, matrix } = state;
  if (!active || state.isOver || isSolved(level, state)) return state;
  if (key === 'V') return place(level, state, drop(matrix, active));
  if (key === 'h') return hold(state, active.piece);
  const moved = isSteeringKey(key) ? steer(matrix, active, key) : active;
  return moved === active ? state : { ...state, active: moved };
}

function place(level: StackLevel, state: StackState, block: Block): StackState {
  const { matrix, cleared } = clearRows(lock(state.matrix, block));
  const next = {
    ...state,
    matrix,
    active: null,
    canHold: level.hold,
    lines: state.lines + cleared,
    placed: state.placed + 1,
    isOver: locksOut(block),
  };
  return next.isOver || isSolved(level, next) ? next : withNextPiece(next);
}

function hold(state: StackState, piece: PieceName): StackState {
  const { canHold, held, queue } = state;
  if (!canHold || (held === null && queue === '')) return state;
  const holding = { ...state, held: piece, canHold: false };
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
  if (goal.type === 'clear' && state.lines > (goal.lines ?? Infinity)) {
    const text = `You have cleared ${counted(state.lines, 'line')}, and the goal allows only ${goal.lines}.`;
    return fault('too-many-lines', 'Too Many Lines', text);
  }
  if (state.active) return [];
  return fault('out-of-pieces', 'Out Of Pieces', 'No piece is left, and the goal is not met.');
}
