/** The phrases that stand beside a field in text: `queue:`, `hold:`, `held:`, `goal:` and `rules:`. */
import { InputError } from '../../../kit/errors.ts';
import { fieldsBeyond, notHeld, type Parsed } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import { parseWith } from '../../../kit/level.ts';
import { counted, listed } from '../../../kit/words.ts';
import type { Goal } from '../goal.ts';
import { fieldOf, stackSchema, type StackLevel } from '../level.ts';
import { isPieceName, type PieceName } from '../pieces.ts';
import { rulePhrases, rulesOf, unusualIn, usualRules } from '../rules.ts';
import { spinName } from '../spin.ts';

export type Settings = Partial<
  Pick<StackLevel, 'queue' | 'hold' | 'held' | 'goal' | 'useAll' | 'rules' | 'title'>
> & { pattern?: string };

export function readQueue(text: string): string {
  const letters = [...text.replace(/[\s,;|"']/g, '').toUpperCase()];
  const stray = letters.find((letter) => !isPieceName(letter));
  if (stray === undefined) return letters.join('');
  throw new InputError(`The queue holds ${quoted(stray)}, but a piece must be one of IOTSZJL.`);
}

export function readHeld(text: string): PieceName {
  const piece = text.trim().toUpperCase();
  if (isPieceName(piece)) return piece;
  throw new InputError(`The held piece must be one of IOTSZJL, not ${quoted(text)}.`);
}

export function readHold(text: string): boolean {
  if (/^(on|yes|true)$/i.test(text)) return true;
  if (/^(off|no|false)$/i.test(text)) return false;
  throw new InputError(`Hold must be on or off, not ${quoted(text)}.`);
}

const everyPiece = 'using every piece';

export function readGoal(phrase: string): Pick<StackLevel, 'goal' | 'useAll'> {
  const text = phrase.toLowerCase().replace(new RegExp(`,? ${everyPiece}$`), '');
  return { goal: goalNamed(text), ...(text.length < phrase.length && { useAll: true }) };
}

function goalNamed(text: string): Goal {
  if (text === 'clear' || text === 'dig') return { type: text };
  const [, exactly, atLeast, clears] =
    /^(?:clear in (\d+) lines?|(\d+) lines?|combo (?:of )?(\d+))$/.exec(text) ?? [];
  if (exactly) return { type: 'clear', lines: Number(exactly) };
  if (atLeast) return { type: 'lines', lines: Number(atLeast) };
  if (clears) return { type: 'combo', clears: Number(clears) };
  for (const mini of [false, true]) {
    const lines = [0, 1, 2, 3].find(
      (count) => spinName({ mini, lines: count }).toLowerCase() === text,
    );
    if (lines !== undefined) return { type: 'spin', lines, mini };
  }
  throw new InputError(
    `The goal must be like "clear", "clear in 4 lines", "2 lines", "T-spin double", "combo of 4" or "dig", not ${quoted(text)}.`,
  );
}

function nameOfGoal(goal: Goal): string {
  if (goal.type === 'spin') return spinName(goal);
  if (goal.type === 'combo') return `combo of ${goal.clears}`;
  if (goal.type === 'dig' || goal.lines === undefined) return goal.type;
  return (goal.type === 'clear' ? 'clear in ' : '') + counted(goal.lines, 'line');
}

export function readRules(text: string): StackLevel['rules'] {
  const rules = { ...usualRules };
  const rest = text.replace(/srs\+?|half[ -]turns?|no[ -]soft[ -]drop/gi, (phrase) => {
    if (/^h/i.test(phrase)) rules.halfTurn = true;
    else if (/^n/i.test(phrase)) rules.softDrop = false;
    else if (phrase.endsWith('+')) rules.kicks = 'srs+';
    return '';
  });
  if (!/[^\s,]/.test(rest)) return unusualIn(rules);
  throw new InputError(
    `The rules must be among "SRS", "SRS+", "half turns" and "no soft drop", not ${quoted(text)}.`,
  );
}

export function ruleLines(level: StackLevel): string[] {
  const phrases = rulePhrases(rulesOf(level));
  return [
    `hold: ${level.hold ? 'on' : 'off'}`,
    `goal: ${nameOfGoal(level.goal)}${level.useAll ? `, ${everyPiece}` : ''}`,
    ...(phrases.length > 0 ? [`rules: ${phrases.join(', ')}`] : []),
  ];
}

/** Notes each setting that had to be assumed. */
export function levelOf(rows: readonly string[], settings: Settings): Parsed<StackLevel> {
  const defaults = { queue: '', hold: true, goal: { type: 'clear' } };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const raw = { kind: 'stack', field: fieldOf(rows), ...defaults, ...Object.fromEntries(given) };
  const assumed = [
    ...(settings.hold === undefined ? ['hold is on'] : []),
    ...(settings.goal === undefined ? ['the goal is to clear everything'] : []),
  ];
  return {
    level: parseWith(stackSchema, raw, 'Not a valid Stack level'),
    notes: [
      ...((settings.queue ?? settings.pattern) === undefined
        ? ['No queue is given, so the queue is empty.']
        : []),
      ...(assumed.length > 0 ? [`It is assumed that ${listed(assumed)}.`] : []),
    ],
  };
}

/** The note, if any is due, for the fields that only JSON holds. */
export function fieldsLeftOut(level: StackLevel, holder: string): string[] {
  const held = ['kind', 'field', 'queue', 'hold', 'held', 'goal', 'useAll', 'rules', 'title'];
  return notHeld(holder, fieldsBeyond(level, held));
}
