import type { Budget } from '../../../kit/budget.ts';
import { grass, tent, unknown, type Board } from '../board.ts';
import { techniques as entries } from '../techniques.ts';
import type { TentsStep } from '../types.ts';
import { bandCounting } from './bands.ts';
import { lineBlocks, treeBlocks } from './blocks.ts';
import { directRules } from './direct-rules.ts';
import { lineEnumeration, neighbouringLines, runCapacity } from './lines.ts';
import { matching } from './matching.ts';
import { Position } from './position.ts';
import { Reasoner } from './reasoner.ts';
import {
  applyChanges,
  isBookkeeping,
  Transcript,
  type Found,
  type Technique,
} from './technique.ts';
import { treeCorner } from './tree-corner.ts';
import { trial, type TrialPlan } from './trials.ts';

const local = [...directRules, runCapacity, lineEnumeration, treeCorner, neighbouringLines];
const withMatching = [...local, matching];

const short: TrialPlan = {
  entry: entries.shortTrial,
  techniques: directRules,
  longest: 4,
  inner: [],
};
const long: TrialPlan = {
  entry: entries.tentOrGrass,
  techniques: withMatching,
  longest: 60,
  inner: [],
};
const around = (...inner: TrialPlan[]): TrialPlan => ({
  entry: entries.nestedTrial,
  techniques: withMatching,
  longest: Infinity,
  inner,
});
const nested = around(short, long);

/** Easiest first. */
export const techniques: readonly Technique[] = [
  ...withMatching,
  lineBlocks,
  treeBlocks,
  bandCounting,
  ...[short, long, around(short), nested, around(short, long, nested)].map((plan) => trial(plan)),
];

export interface Walk {
  /** Empty if no words were asked for. */
  steps: TentsStep[];
  /** For each step: the effort of its technique, plus a tenth for each further option weighed. */
  efforts: number[];
  /** The cells that the walk leaves unknown. */
  open: number[];
}

export interface WalkOptions {
  /** Without words, the efforts and open cells are the same, and come sooner. */
  words?: boolean;
}

/**
 * Deduces step by step until no technique applies or the budget ends. Each deduction is applied
 * when the next is asked for.
 * `solution` and `undecided` only spare it from trying to refute what some solution does.
 */
export function* deduce(
  position: Position,
  solution: readonly number[],
  undecided: readonly number[],
  budget: Budget,
): Generator<Found> {
  const { marks } = position;
  if (!marks.includes(unknown)) return;
  const suspects = new Uint8Array(marks.length).fill(tent);
  for (const cell of solution) suspects[cell] = grass;
  for (const cell of undecided) suspects[cell] = unknown;
  const reasoner = new Reasoner({ position, budget, suspects }, techniques, 0);
  for (let found = reasoner.next(); found && typeof found !== 'function'; found = reasoner.next()) {
    yield found;
    applyChanges(position, found.deduction);
  }
}

export function walkOf(
  board: Board,
  solution: readonly number[],
  undecided: readonly number[],
  budget: Budget,
  { words = true }: WalkOptions = {},
): Walk {
  const position = new Position(board);
  const transcript = new Transcript(board);
  const efforts: number[] = [];
  for (const found of deduce(position, solution, undecided, budget)) {
    const { technique, deduction } = found;
    if (words) transcript.add(found);
    if (efforts.length > 0 && isBookkeeping(deduction)) continue;
    efforts.push(technique.effort + ((deduction.choices?.() ?? 1) - 1) / 10);
  }
  const open = board.cells.filter((cell) => position.marks[cell] === unknown);
  return { steps: transcript.steps, efforts, open };
}
