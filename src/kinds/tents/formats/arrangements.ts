/** Every way to take some lines as a rectangle of cells with a clue for each row and column. */
import { groupedBy } from '../../../kit/collections.ts';
import { quoted, type TextLine } from '../../../kit/formats/lines.ts';
import { plainNumber, sheetCellsOf } from '../../../kit/formats/sheet.ts';
import { counted } from '../../../kit/words.ts';
import { largestSide } from '../level.ts';
import type { Clue } from './puzzle.ts';

export interface Arrangement {
  cells: string[][];
  rowClues: Clue[];
  colClues: Clue[];
  /** Where the clues were found, as a phrase. */
  label: string;
}

/** A line cut into cells or clues. `name` is the word that led it. */
interface Cut {
  line: number;
  name?: 'rows' | 'columns' | 'size';
  items: string[];
}

/** Lines of size and clues, above or below the rows. */
const mostOuterLines = 4;
const mostBlankRows = 3;
const namedLine =
  /^[\s"]*(?:(rows?|r(?=\s*[:=]))|(col(?:umn)?s?|c(?=\s*[:=]))|(size|width|height|dimensions?|trees|tents)|(grid|board|map))(?:[ _]?(?:clues?|counts?|totals?|sums?|hints?))?(?![a-z])["\s]*[:=,;]?/i;

/** Such as a title, as against a row of a few signs. */
export function isProse({ text }: TextLine): boolean {
  const rest = text.replace(namedLine, '');
  const bare = rest.replace(/[,;\s"]+$/, '');
  // A tree may be `#` too, but then the row has empty cells or more trees.
  if (/^(#|\/\/).*\w/.test(bare) && !/.#|[._-].*[._-]|[,;\t]{2}| {2}/.test(bare)) return true;
  if (/^(#|\/\/) .*\p{L}{2}/u.test(bare) || /^(?![xrtg]+ ?\d)\p{L}{1,3} ?\d+$/iu.test(bare))
    return true;
  const words = rest.match(/\p{L}+(?![\p{L}\d]*\d[,;\t])/gu) ?? [];
  return words.some(
    (word) =>
      new Set(word).size > 4 || /(?!x)\p{L}?[aeiouy][b-df-hj-np-sv-wz]|[B-Zb-z][aeiuy]/u.test(word),
  );
}

const numbersIn = ({ text }: TextLine): string[] =>
  /^[\s,;|"]*(\d[\s,;|"]*){3,}$/.test(text.replace(namedLine, ''))
    ? (text.match(/\d+/g) ?? [])
    : [];

/** A line of clues, and not of a spreadsheet's column numbers. */
export function isClueLine(line: TextLine): boolean {
  return numbersIn(line).length > 0 && !/^(0,)?1,2,3,4/.test(numbersIn(line).join());
}

/** Rows of one letter among empty signs, beside a line of clues. */
export function looksLikeTents(lines: readonly TextLine[]): boolean {
  const rows = lines.filter(({ text }) =>
    /^[\d\s,;|"._-]*([\p{L}#*])(\1|[\d\s,;|"._-])*$/u.test(text),
  );
  const hasEmpties = rows.some(({ text }) => /[._-]|[,;\t]{2}/.test(text));
  const letters = groupedBy(rows, ({ text }) => /[\p{L}#*]/u.exec(text)?.[0] ?? '');
  return (
    letters.some(({ length }) => length > 1 && length >= rows.length - 1) &&
    hasEmpties &&
    lines.some(isClueLine)
  );
}

/** The first row with a sign that no other has, or with more or fewer cells than most. */
export function oddRowIn(lines: readonly TextLine[]): { line: number; fault: string } | undefined {
  const rows = lines
    .filter((line) => !namedLine.test(line.text))
    .map((line) => ({ line, items: sheetCellsOf(line) ?? signsOf(line) }));
  const signs = groupedBy(
    rows.flatMap(({ items }) => items.filter((item) => !/^(\d*|\d+x\d+)$/.test(item))),
    (sign) => sign,
  );
  const stray = signs.find(({ length }) => length === 1)?.[0];
  const withStray = rows.find(({ items }) => stray !== undefined && items.includes(stray));
  if (withStray && stray)
    return { line: withStray.line.line, fault: `${quoted(stray)} is neither a cell nor a clue` };
  const cells = rows.filter(({ line, items }) => !isClueLine(line) && items.length > 2);
  const [usual] = groupedBy(cells, ({ items }) => String(items.length)).sort(
    (a, b) => b.length - a.length,
  );
  const odd = cells.find((row) => !usual.includes(row));
  return (
    odd && {
      line: odd.line.line,
      fault: `this row has ${counted(odd.items.length, 'field')}, and most have ${usual[0].items.length}`,
    }
  );
}

export function arrangementsOf(lines: readonly TextLine[]): Arrangement[] {
  const named = lines.flatMap((line) => {
    const [lead = '', rows, columns, size, grid] = namedLine.exec(line.untrimmed) ?? [];
    const isSize = size || /^[\s"]*\d+ ?[x×] ?\d+[\s",;]*$/.test(line.text);
    const name = (rows && 'rows') || (columns && 'columns') || (isSize && 'size') || undefined;
    const untrimmed = line.untrimmed.slice(lead.length).replace(/[[\]]/g, ' ');
    return grid && !/\S/.test(untrimmed) ? [] : { ...line, untrimmed, name: name as Cut['name'] };
  });
  const cutBy = (cut: (line: TextLine) => string[]): Cut[] =>
    named.map(({ name, ...line }) => ({
      line: line.line,
      name,
      items: name ? wordsOf(line) : cut(line),
    }));
  const isSheet = named.filter(sheetCellsOf).length > named.length / 2;
  if (!isSheet) {
    const spaced = [wordsOf, signsOf, (line: TextLine) => signsOf(line, true)].map(cutBy);
    const rulers = named.some(({ text }) => /[._-]|\p{L}{2}/u.test(text))
      ? []
      : named.filter(isRuler);
    const aligned = rulers.slice(0, 3).flatMap((ruler) => arrange(cutBy(alignedTo(ruler)), true));
    const showsEveryClue = ({ rowClues, colClues }: Arrangement): boolean =>
      ![...rowClues, ...colClues].includes(null);
    return [...spaced.flatMap((cuts) => arrange(cuts, false)), ...aligned.filter(showsEveryClue)];
  }
  const sheet = cutBy((line) => sheetCellsOf(line) ?? wordsOf(line));
  const table = sheet.filter(({ name, items }) => !name && items.some(Boolean));
  const margin = Math.min(...table.map(({ items }) => items.findIndex(Boolean)));
  // With the column clues on a named line, nothing shows whether a blank first column is the board's.
  const isLoose = sheet.some(({ name }) => name === 'columns');
  const margins = isLoose
    ? [...new Set([0, 1, margin].filter((each) => each <= margin))]
    : [margin];
  const tables = margins.map((each) =>
    sheet.map((cut) => (cut.name ? cut : { ...cut, items: cut.items.slice(each) })),
  );
  return [
    ...tables.flatMap(spansOf).flatMap((cuts) => arrange(cuts, true)),
    ...arrange(cutBy(signsOf), false),
  ];
}

/** A blank line at either end can be a row, or padding. */
function spansOf(cuts: readonly Cut[]): Cut[][] {
  const isFilled = ({ items }: Cut): boolean => items.some(Boolean);
  const [first, end] = [cuts.findIndex(isFilled), cuts.findLastIndex(isFilled) + 1];
  const upTo = (blanks: number): number[] => [...Array(Math.min(blanks, mostBlankRows) + 1).keys()];
  return upTo(first).flatMap((above) =>
    upTo(cuts.length - end).map((below) => cuts.slice(first - above, end + below)),
  );
}

function wordsOf({ untrimmed }: TextLine): string[] {
  const words = untrimmed
    .replace(/^[\s"]*(\d+)\s*[x×]\s*(\d+)[\s",;]*$/, '$1 $2')
    .split(/[\s,;|"']+/);
  return words.filter(Boolean).map(plainNumber);
}

/** A sign each, but for numbers. `splitsDigits` is for digits that have no spaces between them. */
function signsOf(line: TextLine, splitsDigits = false): string[] {
  const words = wordsOf(line);
  if (words.every((word) => /^-?\d{1,2}$/.test(word))) return words;
  const isDigits = (word: string): boolean =>
    splitsDigits && /^[\dx?]{3,}$/.test(word) && /\d/.test(word);
  return words.flatMap((word) => (isDigits(word) ? [...word] : (word.match(/\d+|\S/gu) ?? [])));
}

const isRuler = (line: TextLine & Pick<Cut, 'name'>): boolean =>
  !line.name && /^ *(\d *){3,}$/.test(line.untrimmed);

/** For rows whose empty cells are spaces: a cell is what stands above or below one of the ruler's digits. */
function alignedTo({ untrimmed: ruler }: TextLine): (line: TextLine) => string[] {
  const digits = [...ruler.matchAll(/\d \d/.test(ruler) ? /\d+/g : /\d/g)];
  const ends = digits.map(({ 0: number, index }) => index + number.length);
  const start = digits[0].index;
  return (line) => {
    const { untrimmed } = line;
    if (
      /^\s*\d+(\s*[x×]\s*|\s+)\d+\s*$/.test(untrimmed) &&
      untrimmed.trim().length < 6 &&
      untrimmed !== ruler
    )
      return wordsOf(line);
    const cells = ends.map((end, at) => untrimmed.slice(ends[at - 1] ?? start, end).trim());
    const [before, after] = [untrimmed.slice(0, start), untrimmed.slice(ends.at(-1))];
    return [...(start > 0 && ruler.startsWith(' ') ? [before.trim()] : []), ...cells, after.trim()];
  };
}

const isClue = (item: string): boolean => /^(\d{1,3}|-1|[x?._-]|)$/i.test(item);
const clueOf = (item: string): Clue => (/^\d+$/.test(item) ? Number(item) : null);
const withoutPadding = (items: readonly string[]): string[] =>
  items.slice(0, items.findLastIndex(Boolean) + 1);

/** `hasBlanks` lets a line end early, and have blanks after its end. */
function arrange(cuts: readonly Cut[], hasBlanks: boolean): Arrangement[] {
  const canBeOuter = ({ items }: Cut): boolean =>
    items.slice(1, -1).every(isClue) && items.some((item) => /^\d+$/.test(item));
  const found: Arrangement[] = [];
  for (let above = 0; above <= mostOuterLines; above++) {
    for (let below = 0; above + below <= mostOuterLines; below++) {
      const rows = cuts.slice(above, cuts.length - below);
      const outer = [...cuts.slice(0, above), ...cuts.slice(cuts.length - below)];
      if (rows.length < 2 || !outer.every(canBeOuter)) break;
      if (rows.length > largestSide || rows.some(({ name }) => name)) continue;
      for (const columns of outer.filter(({ name = 'columns' }) => name === 'columns')) {
        const others = outer.filter((cut) => cut !== columns);
        found.push(...withColumns(rows, columns, others, hasBlanks));
      }
    }
  }
  return found;
}

function* withColumns(
  rows: readonly Cut[],
  columns: Cut,
  others: readonly Cut[],
  hasBlanks: boolean,
): Generator<Arrangement> {
  const span = Math.max(
    ...[...rows, ...(hasBlanks ? [columns] : [])].map(({ items }) => withoutPadding(items).length),
  );
  if (!hasBlanks && rows.some(({ items }) => items.length !== span)) return;
  const own = withoutPadding(columns.items);
  const rowLines = others.filter(
    ({ name = 'rows', items }) => name === 'rows' && items.filter(Boolean).length === rows.length,
  );
  for (const place of ['left', 'right', ...rowLines] as const) {
    const width = typeof place === 'string' ? span - 1 : span;
    const from = place === 'left' ? 1 : 0;
    // The corner above or below the row clues may be blank, hold a sign or hold the total.
    const padded = hasBlanks ? columns.items.slice(0, span) : own;
    const lines =
      own.length === width && own[0] !== ''
        ? [own]
        : padded.length === span
          ? [padded.slice(from, from + width)]
          : [];
    const sizes = others
      .filter((cut) => cut !== place)
      .flatMap(({ items }) => items.filter(Boolean));
    const cells = rows.map(({ items }) =>
      Array.from({ length: width }, (_, at) => items[from + at] ?? ''),
    );
    const rowItems =
      typeof place === 'string'
        ? rows.map(({ items }) => items[place === 'left' ? 0 : width] ?? '')
        : place.items.filter(Boolean);
    if (width < 2 || width > largestSide || !rowItems.every(isClue)) continue;
    if (cells.some((row) => row.some((sign) => [...sign].length > 1))) continue;
    const rowClues = rowItems.map(clueOf);
    if (!isSizeOf(sizes.map(Number), width, rowClues)) continue;
    for (const line of lines.filter((items) => items.every(isClue))) {
      const colClues = line.map(clueOf);
      if ([rowClues, colClues].some((clues) => clues.every((clue) => clue === null))) continue;
      const rowsAt = typeof place === 'string' ? `on the ${place}` : `on line ${place.line}`;
      yield {
        cells,
        rowClues,
        colClues,
        label: `the column clues on line ${columns.line} and the row clues ${rowsAt}`,
      };
    }
  }
}

/** Whether the numbers say nothing but the two sides, in either order, and perhaps the number of tents. */
function isSizeOf(numbers: readonly number[], width: number, rowClues: readonly Clue[]): boolean {
  const tents = rowClues.reduce<number>((sum, clue) => sum + (clue ?? 0), 0);
  const sides = numbers.at(-1) === tents && numbers.length === 3 ? numbers.slice(0, 2) : numbers;
  if (sides.length < 2)
    return sides.every((side) => side === tents || (side === width && side === rowClues.length));
  return (
    sides.length === 2 &&
    [
      [width, rowClues.length],
      [rowClues.length, width],
    ].some((pair) => pair.join() === sides.join())
  );
}
