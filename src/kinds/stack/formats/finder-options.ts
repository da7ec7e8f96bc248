/** solution-finder takes its options from a fumen's comment, such as `4 -p T,*p4 --hold avoid`. */
import { InputError } from '../../../kit/errors.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import { listed } from '../../../kit/words.ts';
import { Pattern } from '../solver/pattern.ts';
import type { Settings } from './settings.ts';

/** Nothing if the comment is other text. */
export function readFinderOptions(
  comment: string,
): { settings: Settings; notes: string[] } | undefined {
  const [lines, ...options] = ` ${comment}`.split(/\s+(?=--?[a-zA-Z])/).map((part) => part.trim());
  const isKnown = (option: string): boolean =>
    /^(-[cpHd]|--(clear-line|patterns|hold|drop))[\s=]/.test(option);
  if (!/^\d{0,2}$/.test(lines) || !(options.some(isKnown) || (lines && options.length === 0)))
    return undefined;
  const settings: Settings =
    Number(lines) > 0 ? { goal: { type: 'clear', lines: Number(lines) } } : {};
  const unused: string[] = [];
  for (const option of options) {
    const [, name, value] = /^(\S+?)(?:[\s=]+["']?(.*?)["']?)?$/s.exec(option) ?? [];
    const known = isKnown(option) ? readOption(name, value) : undefined;
    if (known) Object.assign(settings, known);
    else unused.push(quoted(option));
  }
  return {
    settings,
    notes: unused.length > 0 ? [`Left out of the comment: ${listed(unused)}.`] : [],
  };
}

function readOption(name: string, value: string): Settings | undefined {
  if (name === '-p' || name === '--patterns') {
    const pattern = new Pattern(value);
    const [queue] = pattern.queues();
    return pattern.total === 1 ? { queue } : { pattern: value };
  }
  if (/^(-c|--clear-line)$/.test(name) && /^[1-9]\d?$/.test(value))
    return { goal: { type: 'clear', lines: Number(value) } };
  if (name === '-H' || name === '--hold') {
    if (/^(use|yes|true|visible)$/i.test(value)) return { hold: true };
    if (/^(avoid|no|false|hidden)$/i.test(value)) return { hold: false };
  }
  if (name === '-d' || name === '--drop') {
    if (/^soft(drop)?$/i.test(value)) return {};
    if (/^hard(drop)?$/i.test(value)) return { rules: { softDrop: false } };
    if (/^(softdrop)?180$/i.test(value)) return { rules: { halfTurn: true } };
  }
  throw new InputError(`The comment's option ${name} cannot be ${quoted(value)}.`);
}
