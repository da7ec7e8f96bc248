/** The `queue:`, `hold:` and `goal:` phrases that stand beside a field in text. */
import { InputError } from '../../../kit/errors.ts';
import { fieldsBeyond, notHeld, type Parsed } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import { parseWith } from '../../../kit/level.ts';
import { listed } from '../../../kit/words.ts';
import { fieldOf, stackSchema, type StackLevel } from '../level.ts';
import { isPieceName } from '../pieces.ts';

export type Settings = Partial<Pick<StackLevel, 'queue' | 'hold' | 'goal' | 'title' | 'rules'>> & {
  pattern?: string;
};

export function readQueue(text: string): string {
  const letters = [...text.replace(/[\s,;|"']/g, '').toUpperCase()];
  const stray = letters.find((letter) => !isPieceName(letter));
  if (stray === undefined) return letters.join('');
  throw new InputError(`The queue holds ${quoted(stray)}, but a piece must be one of IOTSZJL.`);
}

export function readHold(text: string): boolean {
  if (/^(on|yes|true)$/i.test(text)) return true;
  if (/^(off|no|false)$/i.test(text)) return false;
  throw new InputError(`Hold must be on or off, not ${quoted(text)}.`);
}

export function readGoal(text: string): StackLevel['goal'] {
  if (/^clear$/i.test(text)) return { type: 'clear' };
  const exactly = /^clear in (\d+) lines?$/i.exec(text);
  if (exactly) return { type: 'clear', lines: Number(exactly[1]) };
  const atLeast = /^(\d+) lines?$/i.exec(text);
  if (atLeast) return { type: 'lines', lines: Number(atLeast[1]) };
  throw new InputError(
    `The goal must be like "clear", "clear in 4 lines" or "2 lines", not ${quoted(text)}.`,
  );
}

export function ruleLines({ hold, goal: { type, lines } }: StackLevel): string[] {
  const amount = lines === 1 ? '1 line' : `${lines} lines`;
  const clear = lines === undefined ? 'clear' : `clear in ${amount}`;
  return [`hold: ${hold ? 'on' : 'off'}`, `goal: ${type === 'clear' ? clear : amount}`];
}

/** Notes each setting that had to be assumed. */
export function levelOf(rows: readonly string[], settings: Settings): Parsed<StackLevel> {
  const defaults = { queue: '', hold: true, goal: { type: 'clear' } };
  const raw = { kind: 'stack', field: fieldOf(rows), ...defaults, ...settings };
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
  const held = ['kind', 'field', 'queue', 'hold', 'goal', 'title'];
  return notHeld(holder, fieldsBeyond(level, held));
}
