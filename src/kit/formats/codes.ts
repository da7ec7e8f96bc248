/** Levels that are one ID or link each: bare, in a table, in a sentence or in Markdown. */
import { attempt, InputError } from '../errors.ts';
import type { Level } from '../level.ts';
import type { CodeSyntax, LevelFormat, Parsed, Reading } from './format.ts';
import { readEach, untilTooManyFaults } from './limits.ts';
import {
  isComment,
  linesOf,
  looksLikeRow,
  notARow,
  passedOver,
  quoted,
  type TextLine,
} from './lines.ts';

export function codeFormat<L extends Level>(
  format: Omit<LevelFormat<L>, 'recognises' | 'read'> & { code: CodeSyntax<L> },
): LevelFormat<L> {
  return {
    ...format,
    recognises: (text) => !matchesOf(format.code, unescaped(text)).next().done,
    read: (text) => {
      const { readings, rest } = takeCodes(text, [format.code]);
      return accountFor(rest, readings);
    },
  };
}

/** Reads every code. `rest` is the text with their lines emptied. */
export function takeCodes<L extends Level>(
  text: string,
  syntaxes: readonly CodeSyntax<L>[],
): { readings: Reading<L>[]; rest: string } {
  const lines = text.split('\n');
  let done = 0;
  function* read(): Generator<Reading<L>> {
    for (const [index, content] of lines.entries()) {
      const readings = content ? readLine(unescaped(content), index + 1, syntaxes) : [];
      if (readings.length > 0) lines[index] = '';
      done++;
      yield* readings;
    }
  }
  return { readings: untilTooManyFaults(read()), rest: lines.slice(0, done).join('\n') };
}

/** Of the lines with no code, one that looks like a piece of a code or of a grid is a fault, and prose is noted. */
export function accountFor<L extends Level>(rest: string, readings: Reading<L>[]): Reading<L>[] {
  const lines = linesOf(rest).filter(({ text }) => !isComment(text));
  const faults = readEach<TextLine, L>(lines.filter(isPart), ({ line, text }) => ({
    line,
    error: looksLikeCode(text)
      ? `${quoted(text)} is not a whole ID or link in a known format. Each must be on one line.`
      : notARow(text),
  }));
  const notes = passedOver(lines.filter((line) => !isPart(line)));
  readings.find((reading) => 'level' in reading)?.notes.push(...notes);
  return inLineOrder([...readings, ...faults]);
}

export function inLineOrder<L extends Level>(readings: Reading<L>[]): Reading<L>[] {
  return readings.sort((a, b) => a.line - b.line);
}

const isPart = ({ text }: TextLine): boolean => looksLikeCode(text) || looksLikeRow(text);

function looksLikeCode(text: string): boolean {
  const isOneWord = !/\s/.test(text);
  return (
    /\d,\d+,\d|^\{/.test(text) || (isOneWord && /[:/@]\S|\d[a-z]+\d+[a-z]|^[\d,]{3,}$/.test(text))
  );
}

function* matchesOf({ pattern, accepts }: CodeSyntax, text: string): Generator<RegExpExecArray> {
  for (const match of text.matchAll(pattern)) if (accepts?.(match[0]) ?? true) yield match;
}

function readLine<L extends Level>(
  text: string,
  line: number,
  syntaxes: readonly CodeSyntax<L>[],
): Reading<L>[] {
  const found = syntaxes
    .flatMap((syntax) => [...matchesOf(syntax, text)].map((match) => ({ syntax, match })))
    .sort((a, b) => a.match.index - b.match.index);
  // One kind's pattern may take any link to a site, to say that it is of another genre.
  const endOf = ({ index, 0: code }: RegExpExecArray): number => index + code.length;
  const own = found.filter(
    ({ match }, at) => !found[at + 1] || found[at + 1].match.index >= endOf(match),
  );
  const readings = own.flatMap(({ syntax, match }): Reading<L>[] => {
    const parsed = attempt(() => syntax.parse(match[0]));
    if (parsed instanceof InputError) return [{ line, error: parsed.message }];
    return [parsed].flat().map((each) => ({ line, ...(each as Parsed<L>) }));
  });
  // A Markdown link often gives its code twice, as its text and as its address.
  return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
}

/** Undoes the escapes of URLs, HTML and Markdown. A `+` stays, since codes use it as a digit. */
function unescaped(text: string): string {
  return text
    .replace(/%(?:25)*([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\([_!/#.+-])/g, '$1')
    .replaceAll('&amp;', '&')
    .replace(/[\u200B\u00AD]/g, '')
    .replaceAll('\u00A0', ' ');
}
