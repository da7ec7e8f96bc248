import { InputError } from '../../../kit/errors.ts';
import { codeFormat } from '../../../kit/formats/codes.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Writing,
} from '../../../kit/formats/format.ts';
import { readEach } from '../../../kit/formats/limits.ts';
import {
  fieldsOf,
  isComment,
  linesOf,
  passedOver,
  quoted,
  sectionsOf,
  titled,
  type TextLine,
} from '../../../kit/formats/lines.ts';
import type { GridSize } from '../../../kit/grid.ts';
import type { TentsLevel } from '../level.ts';
import {
  checkedSize,
  fieldsLeftOut,
  hasGivens,
  levelFrom,
  linksLeftOut,
  wholeNumber,
  type Clue,
} from './puzzle.ts';

const header = /^[ \t"]*pzprv3(?:\.\d+)?(?:\/|[ \t",;]*$)/im;
const nameAndSize = String.raw`(?:\s+tents(?:\s+\d+){1,2}.*)?`;
/** Blank, a comment, or led by the puzzle's name, a number or a hidden clue. */
const bodyLine = String.raw`[ \t",;|]*|#.*|[ \t"|]*(?:tents|c|c?(?:-?\d{1,3}|[.?-]))(?:[ \t",;|][^:/\n]*)?`;
/** The symbol of each mark in `marks`. */
const symbols = ['.', '1', 'A', '-'];
const marks = 'XRTG';

/** The file format of pzprjs: the height, the width, a table of clues and cells, then the borders. */
export const pzprv3: LevelFormat<TentsLevel> = {
  name: 'pzprv3',
  label: 'pzprv3 file',
  extension: 'txt',
  recognises: (text) => header.test(text),
  read: (text) =>
    readEach(sectionsOf(text, header), ({ above, lines }) =>
      readingAt(lines[0].line, () => titled(readFile(unfolded(lines)), above)),
    ),
  parts: new RegExp(`${header.source}.*${nameAndSize}(?:\\n(?:${bodyLine})$){0,999}`, 'gim'),
  write: writeFile,
};

/** The editor puts a whole file in its address. */
export const pzprv3Link = codeFormat<TentsLevel>({
  name: 'pzprv3-link',
  label: 'pzprv3 file',
  extension: 'txt',
  code: {
    pattern: /(?<=[?&])pzprv3(?:\.\d+)?\/(?:[\w .+?-]*\/)+/gi,
    parse: (code) => readFile(unfolded(linesOf(code.replace(/[+_]/g, ' ')))),
  },
});

/** A whole file may stand on one line, with `/` for each line break. */
function unfolded([first, ...others]: TextLine[]): TextLine[] {
  const parts = first.text.split('/').map((text) => ({ ...first, text: text.trim() }));
  return [...parts, ...others].filter(({ text }) => text !== '' && !isComment(text));
}

function readFile(lines: TextLine[]): Parsed<TentsLevel> {
  let next = 1;
  const take = (what: string, count: number): { line: number; fields: string[] } => {
    if (next >= lines.length)
      throw new InputError(`The file ends before ${what}.`, lines[next - 1].line);
    const { line, text } = lines[next++];
    const fields = fieldsOf(text);
    if (fields.length === count) return { line, fields };
    throw new InputError(
      `The line for ${what} has ${fields.length} fields, but needs ${count}.`,
      line,
    );
  };
  const puzzle = take("the puzzle's name", 1);
  if (puzzle.fields[0].toLowerCase() !== 'tents') {
    throw new InputError(`This is a ${quoted(puzzle.fields[0])} puzzle, not Tents.`, puzzle.line);
  }
  const [down, across] = [take('the height', 1), take('the width', 1)];
  const size = checkedSize(
    wholeNumber(across.fields[0], 'The width', across.line),
    wholeNumber(down.fields[0], 'The height', down.line),
    down.line,
  );
  const top = take('the column clues', size.width + 1);
  const clues = top.fields.slice(1).map((field) => readClue(field, top.line));
  const cells: string[] = [];
  for (let row = 1; row <= size.height; row++) {
    const { line, fields } = take(`row ${row}`, size.width + 1);
    clues.push(readClue(fields[0], line));
    cells.push(...fields.slice(1).map((field) => readCell(field, line)));
  }
  const level = levelFrom(size, cells, clues);
  const notes = hasGivens(level) ? ["The player's tents and grass were read as givens."] : [];
  return { level, notes: [...notes, ...bordersLeftOut(lines.slice(next), size)] };
}

/** A `c` in front only ticks the clue off. */
function readClue(field: string, line: number): Clue {
  const value = field.replace(/^c/i, '');
  return ['.', '?', '-'].includes(value) || /^c$/i.test(field)
    ? null
    : wholeNumber(value, 'A clue', line);
}

function readCell(field: string, line: number): string {
  const index = symbols.indexOf(field.toUpperCase());
  if (index >= 0) return marks[index];
  throw new InputError(
    `A cell is ${quoted(field)}; it must be 1 (tree), A (tent), - (grass) or a dot.`,
    line,
  );
}

function bordersLeftOut(lines: TextLine[], { width, height }: GridSize): string[] {
  const isBorders = ({ text }: TextLine): boolean =>
    fieldsOf(text).every((field) => /^-?\d$/.test(field));
  const borders = lines.slice(0, (width > 1 ? height : 0) + height - 1).filter(isBorders);
  const links = borders.flatMap(({ text }) => fieldsOf(text)).filter((field) => field === '-1');
  return [
    ...linksLeftOut(links.length),
    ...passedOver(lines.filter((line) => !borders.includes(line))),
  ];
}

function writeFile(level: TentsLevel): Writing {
  const { grid, rowClues, colClues } = level;
  const [width, height] = [colClues.length, rowClues.length];
  const row = (fields: (Clue | string)[]): string =>
    fields.map((field) => `${field ?? '.'} `).join('');
  const lines = [
    ...['pzprv3', 'tents', height, width],
    row([null, ...colClues]),
    ...grid.map((cells, y) =>
      row([rowClues[y], ...[...cells].map((mark) => symbols[marks.indexOf(mark)])]),
    ),
    ...Array<string>(height).fill('0 '.repeat(width - 1)),
    ...Array<string>(height - 1).fill('0 '.repeat(width)),
  ];
  const notes = fieldsLeftOut(level, 'A pzprv3 file');
  if (hasGivens(level))
    notes.push("In pzprv3, given tents and grass are the player's marks, which can be erased.");
  return { text: lines.join('\n'), notes };
}
