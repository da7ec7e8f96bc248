import { partition } from 'es-toolkit';
import type { Branch, Contradiction } from '../../../kit/analysis.ts';
import type { Budget } from '../../../kit/budget.ts';
import { capitalised } from '../../../kit/words.ts';
import { grass as grassMark, indicesOf, tent, type Board, type Line } from '../board.ts';
import { techniqueById, techniques, type TechniqueEntry } from '../techniques.ts';
import type { TentsMove, TentsStep } from '../types.ts';
import type { Position } from './position.ts';

export interface Changes {
  tents?: number[];
  grass?: number[];
  links?: [tree: number, tent: number][];
  clues?: [Line, number][];
}

export interface Explanation {
  text: string;
  because: number[];
  lines?: Line[];
  trees?: number[];
  blocks?: number[][];
  branches?: Branch<TentsMove>[];
}

/** Most deductions are made in trials that lead nowhere, so the words wait until they are wanted. */
export interface Deduction extends Changes {
  /** How many separate uses of its technique it gathers, if more than one. */
  uses?: number;
  /** How many options the player weighs, if more than one. */
  choices?(): number;
  /** Like `choices`, must be called with the position as it was when the deduction was found. */
  explain(): Explanation;
}

export interface Context {
  position: Position;
  budget: Budget;
  /** By cell: the mark that may be worth refuting, or `unknown` when neither can be. */
  suspects: Uint8Array;
}

/** One way of reasoning. To add one, write it and list it in `techniques.ts` and in the walk. */
export interface Technique extends TechniqueEntry {
  /** Whether `find` gives all that it sees at once, and so need not look at old changes again. */
  isThorough: boolean;
  /** Looks around the position's changes from `since` on, and leaves the position as it was. */
  find(context: Context, since: number): Deduction | FoundContradiction | null;
}

/** Gives the contradiction in words, once they are wanted. */
export type FoundContradiction = () => Contradiction;

export interface Found {
  technique: Technique;
  deduction: Deduction;
}

export function contradictionOf(
  board: Board,
  { id, name }: { id: string; name: string },
  cells: number[],
  text: () => string,
): FoundContradiction {
  return () => ({ rule: id, name, text: capitalised(text()), cells: board.placesOf(cells) });
}

/** A deduction that only makes links is no step of its own, and joins the step before it. */
export function isBookkeeping({ links }: Changes): boolean {
  return links !== undefined;
}

export function applyChanges(position: Position, { tents, grass, links, clues }: Changes): void {
  for (const [line, clue] of clues ?? []) position.reveal(line, clue);
  for (const cell of tents ?? []) position.mark(cell, tent);
  for (const cell of grass ?? []) position.mark(cell, grassMark);
  for (const [a, b] of links ?? []) position.link(a, b);
}

export function moveOf(board: Board, { tents = [], grass = [], links = [] }: Changes): TentsMove {
  return {
    marks: [
      ...board.placesOf(tents).map((cell) => ({ cell, to: 'T' as const })),
      ...board.placesOf(grass).map((cell) => ({ cell, to: 'G' as const })),
    ],
    links: links.map(([a, b]) => ({ tree: board.placeOf(a), tent: board.placeOf(b) })),
  };
}

export function stepOf(board: Board, { technique, deduction }: Found): TentsStep {
  const { text, because, lines = [], trees, blocks, branches } = deduction.explain();
  const { tents = [], grass = [], links = [], clues } = deduction;
  const evidence = {
    ...(trees && { trees: board.placesOf(trees) }),
    ...(blocks && { blocks: blocks.map((block) => board.placesOf(block)) }),
    ...(clues && { clues: clues.map(([{ axis, index }, clue]) => ({ axis, index, clue })) }),
  };
  return {
    rule: technique.id,
    name: technique.name,
    text,
    choices: deduction.choices?.() ?? 1,
    cells: board.placesOf([...tents, ...grass, ...links.flat()]),
    because: board.placesOf(because),
    ...indicesOf(lines),
    move: moveOf(board, deduction),
    ...((trees ?? blocks ?? clues) && { evidence }),
    ...(branches && { branches }),
  };
}

/** Whether a step may rest on the clues that a subtraction found. */
export function restsOn(step: TentsStep, { rows, columns }: TentsStep): boolean {
  const isNamed =
    step.rows.some((it) => rows.includes(it)) || step.columns.some((it) => columns.includes(it));
  return isNamed || step.branches !== undefined;
}

/** A subtraction marks nothing, so it is told with a step that rests on it, and names that if it is plain. */
export function withSubtractions(step: TentsStep, subtractions: readonly TentsStep[]): TentsStep {
  if (subtractions.length === 0) return step;
  const { id, name, effort } = techniques.hiddenClue;
  const isPlain = (techniqueById.get(step.rule)?.effort ?? Infinity) <= effort;
  const clues = subtractions.flatMap(({ evidence }) => evidence?.clues ?? []);
  return {
    ...step,
    ...(isPlain && { rule: id, name }),
    text: [...subtractions, step].map(({ text }) => text).join(' '),
    evidence: { ...step.evidence, clues, ...(isPlain && { by: step.rule }) },
  };
}

/** Puts deductions into words, each before it is applied. */
export class Transcript {
  readonly steps: TentsStep[] = [];
  private readonly board: Board;
  /** The last step's own words. */
  private text = '';
  /** Those that no step has needed yet. */
  private subtractions: TentsStep[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  add(found: Found): void {
    const last = this.steps.at(-1);
    if (last && isBookkeeping(found.deduction)) {
      const { links, marks } = last.move;
      links.push(...moveOf(this.board, found.deduction).links);
      const paired =
        links.length === 1
          ? 'A tent now pairs with its tree.'
          : `${links.length} tents now pair with their trees.`;
      last.text =
        marks.length > 0
          ? `${this.text} ${paired}`
          : `Some tents have only one tree to belong to. ${paired}`;
      return;
    }
    const bare = stepOf(this.board, found);
    if (found.deduction.clues) return void this.subtractions.push(bare);
    const [needed, waiting] = partition(this.subtractions, (it) => restsOn(bare, it));
    const step = withSubtractions(bare, needed);
    this.subtractions = waiting;
    this.text = step.text;
    this.steps.push(step);
  }
}
