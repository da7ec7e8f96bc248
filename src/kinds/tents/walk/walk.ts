import type { Budget } from '../../../kit/budget.ts';
import { Board, grass, tent, unknown, type Puzzle } from '../board.ts';
import { techniques, type TechniqueEntry } from '../techniques.ts';
import type { TentsStep } from '../types.ts';
import { bandCounting } from './bands.ts';
import { lineBlocks, treeBlocks } from './blocks.ts';
import { directRules } from './direct-rules.ts';
import { hiddenClue } from './hidden-clue.ts';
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

const pastDirect = [runCapacity, lineEnumeration, treeCorner, neighbouringLines, matching];
const withMatching = [...directRules, ...pastDirect];

const short: TrialPlan = {
  entry: techniques.shortTrial,
  techniques: directRules,
  longest: 4,
  inner: [],
};
const long: TrialPlan = {
  entry: techniques.tentOrGrass,
  techniques: withMatching,
  longest: 60,
  inner: [],
};
const around = (...inner: TrialPlan[]): TrialPlan => ({
  entry: techniques.nestedTrial,
  techniques: withMatching,
  longest: Infinity,
  inner,
});
const nested = around(short, long);

/** Easiest first. */
export const walkTechniques: readonly Technique[] = [
  ...directRules,
  hiddenClue,
  ...pastDirect,
  lineBlocks,
  treeBlocks,
  bandCounting,
  ...[short, long, around(short), nested, around(short, long, nested)].map((plan) => trial(plan)),
];

/** What one step asks of a player. */
export interface Effort {
  technique: TechniqueEntry;
  choices: number;
  /** In how many places the player could have made it. */
  uses: number;
  /** The cells that it settles. */
  cells: number[];
}

export interface Walk {
  /** Empty if no words were asked for. */
  steps: TentsStep[];
  efforts: Effort[];
  /** The cells that the walk leaves unknown. */
  open: number[];
}

export interface WalkOptions {
  /** Without words, the efforts and open cells are the same, and come sooner. */
  words?: boolean;
  /** The effort of the hardest technique to try. */
  hardest?: number;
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
  hardest = Infinity,
): Generator<Found> {
  const { marks } = position;
  if (!marks.includes(unknown)) return;
  const suspects = new Uint8Array(marks.length).fill(tent);
  for (const cell of solution) suspects[cell] = grass;
  for (const cell of undecided) suspects[cell] = unknown;
  const allowed = walkTechniques.filter(({ effort }) => effort <= hardest);
  const reasoner = new Reasoner({ position, budget, suspects }, allowed, 0);
  for (let found = reasoner.next(); found && typeof found !== 'function'; found = reasoner.next()) {
    yield found;
    applyChanges(position, found.deduction);
  }
}

export function walkOf(
  puzzle: Puzzle,
  solution: readonly number[],
  undecided: readonly number[],
  budget: Budget,
  { words = true, hardest }: WalkOptions = {},
): Walk {
  // A board of its own, since the walk fills in hidden clues.
  const board = new Board(puzzle);
  const position = new Position(board);
  const transcript = new Transcript(board);
  const efforts: Effort[] = [];
  for (const found of deduce(position, solution, undecided, budget, hardest)) {
    const { technique, deduction } = found;
    if (words) transcript.add(found);
    if (isBookkeeping(deduction) || deduction.clues) continue;
    const { tents = [], grass: cleared = [], uses = 1 } = deduction;
    const cells = [...new Set([...tents, ...cleared])];
    efforts.push({ technique, choices: deduction.choices?.() ?? 1, uses, cells });
  }
  const open = board.cells.filter((cell) => position.marks[cell] === unknown);
  return { steps: transcript.steps, efforts, open };
}
