/** What a pack's review asks about a Stack level. */
import { capitalised } from '../words.ts';
import { fieldOf, type StackLevel } from './level.ts';
import type { Need, StackAnalysis } from './types.ts';

const needs: readonly Need[] = ['hold', 'tuck', 'kick'];

/** Colours do not count. A mirror image is another puzzle, since kicks are not symmetric. */
export function canonicalOf({ field, queue, hold, goal }: StackLevel): string {
  const blocks = fieldOf(field).map((row) => row.replace(/[^_]/g, 'X'));
  return JSON.stringify([blocks, queue, hold, goal.type, goal.lines]);
}

export function techniquesOf({ walk }: StackAnalysis): string[] {
  return needs.filter((need) => walk.some((step) => step.needs.includes(need))).map(capitalised);
}
