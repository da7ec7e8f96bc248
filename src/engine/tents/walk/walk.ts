import { grass, tent, unknown, type Board } from '../board.ts';
import type { Budget } from '../budget.ts';
import type { TentsStep } from '../types.ts';
import { directRules } from './direct-rules.ts';
import { fillInRow, fillInRowAlongside } from './fill-in-row.ts';
import { Position } from './position.ts';
import { Reasoner } from './reasoner.ts';
import { applyChanges, stepOf, type Technique } from './technique.ts';
import { tentOrGrass } from './tent-or-grass.ts';

const withoutTrial = [...directRules, fillInRow, fillInRowAlongside];
const shortTrial = tentOrGrass(9, directRules, 3);

/** Easiest first. */
const techniques: readonly Technique[] = [
  ...withoutTrial,
  shortTrial,
  tentOrGrass(16, withoutTrial, 40),
  tentOrGrass(30, [...withoutTrial, shortTrial], 60),
];

export interface Walk {
  steps: TentsStep[];
  /** The effort of each step's technique. */
  efforts: number[];
  /** The cells that the walk leaves unknown. */
  open: number[];
}

/**
 * Deduces step by step until the board is full, no technique applies or the budget ends.
 * `solution` and `undecided` only spare it from trying to refute what some solution does.
 */
export function* deduce(
  position: Position,
  solution: readonly number[],
  undecided: readonly number[],
  budget: Budget,
): Generator<{ step: TentsStep; effort: number }> {
  const { board, marks } = position;
  const suspects = new Uint8Array(marks.length).fill(tent);
  for (const cell of solution) suspects[cell] = grass;
  for (const cell of undecided) suspects[cell] = unknown;
  const reasoner = new Reasoner({ position, budget, suspects }, techniques, 0);
  while (marks.includes(unknown)) {
    const found = reasoner.next();
    if (!found) return;
    const step = stepOf(board, found.technique, found.deduction);
    applyChanges(position, found.deduction);
    yield { step, effort: found.technique.effort };
  }
}

export function walkOf(
  board: Board,
  solution: readonly number[],
  undecided: readonly number[],
  budget: Budget,
): Walk {
  const position = new Position(board);
  const taken = [...deduce(position, solution, undecided, budget)];
  return {
    steps: taken.map(({ step }) => step),
    efforts: taken.map(({ effort }) => effort),
    open: board.cells.filter((cell) => position.marks[cell] === unknown),
  };
}
