/** A fumen keeps its queue in a comment, `#Q=[hold](current)rest;text`. Our rules go in the text. */
import { InputError } from '../../../kit/errors.ts';
import type { Writing } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import { longestTitle } from '../../../kit/level.ts';
import type { StackLevel } from '../level.ts';
import { readFinderOptions } from './finder-options.ts';
import {
  readGoal,
  readHeld,
  readHold,
  readQueue,
  readRules,
  ruleLines,
  type Settings,
} from './settings.ts';

/** After `escape()`. The library cuts a longer one without a word. */
const longestComment = 4095;

export function readComment(comment: string): { settings: Settings; notes: string[] } {
  const settings: Settings = {};
  let text = comment.trim();
  if (text.startsWith('#Q=')) {
    const quiz = /^#Q=\s*\[(.?)\]\s*\((.?)\)([^;]*);?(.*)$/s.exec(text);
    if (!quiz) {
      throw new InputError(`The fumen's queue ${quoted(text)} must be like #Q=[](T)IO.`);
    }
    const [, held, current, rest] = quiz;
    settings.queue = readQueue(current + rest);
    if (held.trim()) settings.held = readHeld(held);
    text = quiz[4];
  }
  const options = readFinderOptions(text);
  if (options) return { settings: { ...options.settings, ...settings }, notes: options.notes };
  // Each phrase comes once and in this order, so that a title after them may say anything.
  const readers = {
    hold: (value: string) => ({ hold: readHold(value) }),
    goal: readGoal,
    rules: (value: string) => ({ rules: readRules(value) }),
  };
  let hasRules = false;
  for (const [name, read] of Object.entries(readers)) {
    const phrase = new RegExp(`^${name}: ?([^;]*);? ?`).exec(text);
    if (!phrase) continue;
    Object.assign(settings, read(phrase[1].trim()));
    [text, hasRules] = [text.slice(phrase[0].length), true];
  }
  const notes: string[] = [];
  if (text.length > longestTitle || (!hasRules && text.startsWith('#Q='))) {
    notes.push(`The comment ${quoted(text)} was left out.`);
  } else if (text.trim()) settings.title = text.trim();
  return { settings, notes };
}

export function writeComment(level: StackLevel): Writing {
  const { queue, title, held = '' } = level;
  const phrases = ruleLines(level);
  // Such a title would otherwise be read as the rules.
  if (phrases.length === 2 && title?.startsWith('rules:')) phrases.push('rules: SRS');
  const bare = `#Q=[${held}](${queue.slice(0, 1)})${queue.slice(1)};${phrases.join('; ')}`;
  const whole = title ? `${bare}; ${title}` : bare;
  // No code unit escapes to more than the six characters of %uXXXX.
  const fits = whole.replace(/[^\w@*+./-]/g, '%uXXXX').length <= longestComment;
  if (fits && (title ?? '').length <= longestTitle) return { text: whole, notes: [] };
  return { text: bare, notes: ["The title is too long for a fumen's comment."] };
}
