import { z } from 'zod';
import type { Control } from '../../kit/control.ts';
import type { Task } from '../../kit/kind.ts';
import type { TentsLevel } from './level.ts';
import { hideNeedlessClues, shiftRating } from './repair/difficulty.ts';
import { makeSolvable } from './repair/make-solvable.ts';
import { makeUnique } from './repair/make-unique.ts';

/** A task that needs nothing but the level. */
function taskOf<Output>(
  run: (level: TentsLevel, control: Control) => Output,
): Task<TentsLevel, unknown, Output> {
  return { input: z.unknown(), run: (level, _input, control) => run(level, control) };
}

export const tasks = {
  'make-solvable': taskOf(makeSolvable),
  'make-unique': taskOf(makeUnique),
  'make-harder': taskOf((level, control) => shiftRating(level, 'harder', control)),
  'make-easier': taskOf((level, control) => shiftRating(level, 'easier', control)),
  'hide-needless-clues': taskOf(hideNeedlessClues),
};
