import { InputError } from '../../kit/errors.ts';

/** Spaces part arguments and quotes keep one together. Nothing else is special, as no shell runs. */
export function splitArguments(text: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(text.replace(quoted, ''))) {
    throw new InputError('A quote in the arguments is never closed.');
  }
  const words = text.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(quoted, '$1$2'));
}

/** On one line, with whatever is invisible or could reorder the text spelt out. */
export function shownArguments(args: readonly string[]): string {
  const spelt = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return args.map((arg) => JSON.stringify(arg).replace(/(?! )[\p{C}\p{Z}]/gu, spelt)).join(' ');
}
