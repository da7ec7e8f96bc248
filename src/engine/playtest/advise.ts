/** Turns the moves of a run into a hint, for any kind. */
import { z } from 'zod';
import { unattended, type Control } from '../control.ts';
import { parseWith, type Level } from '../level.ts';
import { kindNamed, parseLevel } from '../registry.ts';
import type { Advice } from './advice.ts';

export function advise(
  level: Level,
  moves: readonly unknown[],
  control: Control = unattended,
): Advice {
  const valid = parseLevel(level);
  const kind = kindNamed(valid.kind);
  const played = parseWith(z.array(kind.moveSchema), moves, 'Not valid moves');
  const state = played.reduce((from, move) => kind.apply(valid, from, move), kind.start(valid));
  const hint = kind.hint(valid, state, control);
  if (!hint) return { is: 'none', text: 'No hint was found.' };
  const { move, text, cells } = hint;
  return {
    is: 'move',
    look: { text: 'Look here.', cells },
    reason: { name: 'Next move', text },
    answer: { move, text, cells },
  };
}
