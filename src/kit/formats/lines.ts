/** What the readers of plain text share: lines, blocks, titles and cell separators. */
import { InputError } from '../errors.ts';
import { longestTitle, type Level } from '../level.ts';
import { counted } from '../words.ts';
import type { Parsed } from './format.ts';
import { lineCounter } from './text.ts';

export interface TextLine {
  /** From 1. */
  line: number;
  /** Trimmed, and never empty. */
  text: string;
  /** With the tabs and spaces that stand for empty cells. */
  untrimmed: string;
}

/** The lines that say something: not blank, a spreadsheet's empty row, a rule or a Markdown fence. */
export function linesOf(text: string): TextLine[] {
  const isEmpty = /^[\s,;"|]*$|^\s*(```|~~~|sep=.\s*$)|^\s*\|[\s|:-]*$/;
  const lines: TextLine[] = [];
  text.split('\n').forEach((content, index) => {
    if (content && !isEmpty.test(content))
      lines.push({ line: index + 1, text: content.trim(), untrimmed: content });
  });
  return lines;
}

/** Cuts `lines` before each one that `starts` a part. The first line always starts one. */
function splitBefore(
  lines: readonly TextLine[],
  starts: (line: TextLine, previous: TextLine) => boolean,
): TextLine[][] {
  const parts: TextLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (index === 0 || starts(line, lines[index - 1])) parts.push([]);
    parts[parts.length - 1].push(line);
  }
  return parts;
}

/** The runs of lines between blank lines. */
export function blocksOf(text: string): TextLine[][] {
  // The rule under a Markdown table's first row parts nothing.
  const ruled = new Set<number>();
  const lineAt = lineCounter(text);
  for (const { index } of text.matchAll(/^ *\|[ |:]*-[ |:-]*$/gm)) ruled.add(lineAt(index));
  return splitBefore(
    linesOf(text),
    (next, previous) => next.line > previous.line + 1 + Number(ruled.has(next.line - 1)),
  );
}

/** The parts that each start with a `header` line. The first also gets the lines above it. */
export function sectionsOf(
  text: string,
  header: RegExp,
): { above: TextLine[]; lines: TextLine[] }[] {
  const parts = splitBefore(linesOf(text), (line) => header.test(line.text));
  const above = parts.length > 0 && !header.test(parts[0][0].text) ? (parts.shift() ?? []) : [];
  return parts.map((lines, index) => ({ above: index === 0 ? above : [], lines }));
}

/**
 * The unquoted fields of a line, between spaces, tabs, commas, semicolons or bars. An empty field
 * between two others is kept as '', since dropping it would shift the rest.
 */
export function fieldsOf(text: string): string[] {
  const fields = paddedFieldsOf(text);
  return fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
}

/** The same, with the empty fields at either end. */
export function paddedFieldsOf(text: string): string[] {
  if (!/["'“”,;|\s]/.test(text)) return [text];
  const fields: string[] = [];
  for (const field of text.replace(/["'“”]/g, '').split(/[,;|\t]/)) {
    for (const word of field.trim().split(/\s+/)) fields.push(word);
  }
  return fields;
}

/** What a spreadsheet saves in place of a cell whose formula failed. */
const failedCell = /#(?:N\/A\b|NAME\?|(?:DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)/;

export function isComment(text: string): boolean {
  return /^(#|\/\/)/.test(text) && text.search(failedCell) !== 0;
}

/** The line that `titled` reads back as this title, whatever the title looks like. */
export function titleLine(title: string): string {
  return `# ${title.replace(/\s+/g, ' ').trim()}`;
}

/** Takes the first of the lines `above` a level as its title, and notes the others. */
export function titled<L extends Level>(parsed: Parsed<L>, above: readonly TextLine[]): Parsed<L> {
  if (above.length === 0) return parsed;
  for (const { text, line } of above) {
    const failed = isComment(text) ? undefined : failedCell.exec(text)?.[0];
    if (failed)
      throw new InputError(`A cell holds the spreadsheet error ${failed}. Mend it.`, line);
  }
  refuseRows(above);
  const [{ text, line }, ...others] = above;
  const title = isComment(text)
    ? text.replace(/^(#+|\/\/)\s*/, '')
    : text.replace(/(?<![,;\s])[,;\s]+$/, '').replace(/^"(.*)"$/, '$1');
  if (title.length > longestTitle) {
    throw new InputError(`The title is longer than the limit of ${longestTitle} characters.`, line);
  }
  return {
    level: title ? { ...parsed.level, title } : parsed.level,
    notes: [...parsed.notes, ...passedOver(others)],
  };
}

/** Whether a line is cells or clues rather than words, even with one slip in it. */
export function looksLikeRow(text: string): boolean {
  if (isComment(text)) return false;
  const isCell = (field: string): boolean => /^(.?|-?\d{1,3}(\.0)?)$/u.test(field);
  const fields = text.split(/[,;|\t]/).map((field) => field.replaceAll('"', '').trim());
  const cells = fields.filter((field) => field !== '' && isCell(field)).length;
  const others = fields.filter((field) => !isCell(field)).length;
  if (fields.length > 2 && cells > 0 && others <= Number(cells > 2)) return true;
  const words = text.split(/\s+/);
  if (words.length > 2 && words.every(isCell) && /[\p{L}\d]/u.test(text)) return true;
  return /^\d* ?(?=.*[._-]{2})(?=.*[A-Za-z])([._-]|[A-Z]|[tx]){4,} ?\d*$/.test(text);
}

export function notARow(text: string): string {
  return `${quoted(text)} looks like a row, but fits no grid beside it. Give every row the same cells and clues, and start a title with "# ".`;
}

function refuseRows(lines: readonly TextLine[]): void {
  const row = lines.find(({ text }) => looksLikeRow(text));
  if (row) throw new InputError(notARow(row.text), row.line);
}

/** The note, if any is due, for lines that were not read. It throws for one that looks like a row. */
export function passedOver(lines: readonly TextLine[]): string[] {
  refuseRows(lines);
  const unread = lines.filter(({ text }) => !isComment(text));
  if (unread.length === 0) return [];
  const [{ line, text }] = unread;
  const others = unread.length > 1 ? ` and ${counted(unread.length - 1, 'other line')}` : '';
  return [`Passed over line ${line} (${quoted(text)})${others}, as no part of a level.`];
}

/** A piece of the input, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 29)}…` : text}"`;
}
