import type { Branch, Contradiction } from '../../analysis.ts';
import { grass as grassMark, indicesOf, tent, type Board, type Line } from '../board.ts';
import type { Budget } from '../budget.ts';
import type { TentsMove, TentsStep } from '../types.ts';
import type { Position } from './position.ts';

export interface Rule {
  id: string;
  name: string;
}

export interface Changes {
  tents?: number[];
  grass?: number[];
  links?: [tree: number, tent: number][];
}

export interface Explanation {
  text: string;
  because: number[];
  lines?: Line[];
  choices?: number;
  branches?: Branch<TentsMove>[];
}

/** Most deductions are made in trials that lead nowhere, so the words wait until they are wanted. */
export interface Deduction extends Changes {
  /** Must be called with the position as it was when the deduction was found. */
  explain(): Explanation;
}

export interface Context {
  position: Position;
  budget: Budget;
  /** By cell: the mark that may be worth refuting, or `unknown` when neither can be. */
  suspects: Uint8Array;
}

/** One way of reasoning. To add one, write it and give it its place in `techniques`. */
export interface Technique extends Rule {
  /** How hard it is for a person to see; 1 is a glance. */
  effort: number;
  /** Whether `find` gives all that it sees at once, and so need not look at old changes again. */
  isThorough: boolean;
  /** Looks around the position's changes from `since` on, and leaves the position as it was. */
  find(context: Context, since: number): Deduction | null;
}

export type Conflict = () => Contradiction;

export function applyChanges(position: Position, { tents, grass, links }: Changes): void {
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

export function stepOf(board: Board, { id, name }: Rule, deduction: Deduction): TentsStep {
  const { text, because, lines = [], choices = 1, branches } = deduction.explain();
  const { tents = [], grass = [], links = [] } = deduction;
  return {
    rule: id,
    name,
    text,
    choices,
    cells: board.placesOf([...tents, ...grass, ...links.flat()]),
    because: board.placesOf(because),
    ...indicesOf(lines),
    move: moveOf(board, deduction),
    ...(branches && { branches }),
  };
}
