/** What makes two Stack levels the same, and what one asks of a player. */
import { capitalised } from '../../kit/words.ts';
import { fieldOf, type StackLevel } from './level.ts';
import type { Need, StackAnalysis } from './types.ts';

const needs: readonly Need[] = ['hold', 'tuck', 'kick'];

/** The colours of the blocks do not count. */
export function puzzleOf({ kind, field, queue, hold, goal }: StackLevel): StackLevel {
  const blocks = fieldOf(field).map((row) => row.replace(/[^_]/g, 'X'));
  const aim = { type: goal.type, lines: goal.lines } as StackLevel['goal'];
  return { kind, field: blocks, queue, hold, goal: aim };
}

/** A mirror image is another puzzle, since kicks are not symmetric. */
export function canonicalOf(level: StackLevel): string {
  return JSON.stringify(puzzleOf(level));
}

export function techniquesOf({ walk }: StackAnalysis): string[] {
  return needs.filter((need) => walk.some((step) => step.needs.includes(need))).map(capitalised);
}
