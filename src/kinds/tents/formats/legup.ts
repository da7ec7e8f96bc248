import { InputError } from '../../../kit/errors.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
  type Writing,
} from '../../../kit/formats/format.ts';
import { readEach } from '../../../kit/formats/limits.ts';
import { linesOf, passedOver, quoted, titled } from '../../../kit/formats/lines.ts';
import { sheetLetters } from '../../../kit/formats/sheet.ts';
import { lineCounter } from '../../../kit/formats/text.ts';
import {
  childrenNamed,
  parseXml,
  refuseDoctype,
  type XmlElement,
} from '../../../kit/formats/xml.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { counted } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import {
  checkedSize,
  fieldsLeftOut,
  levelFrom,
  linksLeftOut,
  refuseHiddenClues,
  wholeNumber,
} from './puzzle.ts';

const holder = 'LEGUP XML';
/** By a cell's `value`. */
const marks = 'XRGT';
const rootTag = /<(?:edu\.rpi\.legup\.)?Legup[\s>]/gi;
const rootEnd = /<\/(?:edu\.rpi\.legup\.)?Legup\s*>/i;

const south = { side: 'south', what: 'column', label: (index: number): string => `${index + 1}` };
const east = { side: 'east', what: 'row', label: sheetLetters };

/** The TreeTent files of LEGUP. A text may hold several documents in a row. */
export const legup: LevelFormat<TentsLevel> = {
  name: 'legup',
  label: holder,
  extension: 'xml',
  recognises: (text) => text.search(rootTag) >= 0,
  read: readDocuments,
  parts: new RegExp(`${rootTag.source}[^]*?(?:${rootEnd.source}|$)|<\\?xml[^<>]*>|<!DOCTYPE`, 'gi'),
  write: writeDocument,
};

function readDocuments(text: string): Reading<TentsLevel>[] {
  const lineAt = lineCounter(text);
  const starts = [...text.matchAll(rootTag)].map(({ index }) => index);
  let previousEnd = 0;
  return readEach(starts, (start, index) => {
    const span = text.slice(start, starts[index + 1]);
    const closing = rootEnd.exec(span);
    const document = closing ? span.slice(0, closing.index + closing[0].length) : span;
    const prologue = text.slice(previousEnd, start);
    previousEnd = start + document.length;
    const line = lineAt(start);
    return readingAt(line, () => {
      refuseDoctype(prologue + document, line - prologue.split('\n').length + 1);
      const above = index === 0 ? linesOf(prologue.split('<', 1)[0]) : [];
      const { level, notes } = titled(readRoot(parseXml(document, line)[0]), above);
      const lastLine = lineAt(previousEnd);
      const below = linesOf(span.slice(document.length))
        .filter((other) => !other.text.startsWith('<'))
        .map((other) => ({ ...other, line: lastLine + other.line - 1 }));
      return { level, notes: [...notes, ...passedOver(below)] };
    });
  });
}

function readRoot(root: XmlElement): Parsed<TentsLevel> {
  const puzzle = onlyChild(root, 'puzzle');
  const { name = '' } = puzzle.attributes;
  if (name.toLowerCase() !== 'treetent') {
    throw new InputError(`This LEGUP puzzle is ${quoted(name)}, not TreeTent.`, puzzle.line);
  }
  const board = onlyChild(puzzle, 'board');
  const side = (own: string): number =>
    numberIn(board, own in board.attributes || !('size' in board.attributes) ? own : 'size');
  const size = checkedSize(side('width'), side('height'), board.line);
  const clues = [...readAxis(board, south, size.width), ...readAxis(board, east, size.height)];
  const level = levelFrom(size, readCells(board, size), clues);
  const extras = [...root.children, ...puzzle.children, ...board.children];
  const skipped = ['goal', 'proof'].filter((tag) => extras.some((child) => child.name === tag));
  const notes = skipped.map((tag) => `Left out the file's ${tag}.`);
  return { level, notes: [...linkNotes(board, level), ...notes] };
}

function onlyChild(parent: XmlElement, name: string): XmlElement {
  const found = [name, `edu.rpi.legup.${name}`].flatMap((tag) => childrenNamed(parent, tag));
  if (found.length === 1) return found[0];
  throw new InputError(
    `<${parent.name}> needs one <${name}>, but has ${found.length}.`,
    parent.line,
  );
}

function numberIn({ name, attributes, line }: XmlElement, attribute: string): number {
  const value = attributes[attribute];
  if (value === undefined) throw new InputError(`<${name}> has no "${attribute}".`, line);
  return wholeNumber(value.trim(), `The "${attribute}" of <${name}>`, line);
}

function readCells(board: XmlElement, { width, height }: GridSize): string[] {
  const listed = new Map<number, string>();
  for (const cell of onlyChild(board, 'cells').children) {
    const [x, y, value] = ['x', 'y', 'value'].map((attribute) => numberIn(cell, attribute));
    const fault = (cause: string): InputError =>
      new InputError(`The cell at x=${x}, y=${y} ${cause}.`, cell.line);
    if (x >= width || y >= height) throw fault(`is off the ${width}×${height} board`);
    if (value >= marks.length) throw fault(`has the value ${value}; it must be from 0 to 3`);
    const mark = marks[value];
    if ((listed.get(y * width + x) ?? mark) !== mark) throw fault('has two different values');
    listed.set(y * width + x, mark);
  }
  return Array.from({ length: width * height }, (_, index) => listed.get(index) ?? 'X');
}

function readAxis(board: XmlElement, { side, what, label }: typeof east, count: number): number[] {
  const axes = childrenNamed(board, 'axis').filter(
    ({ attributes }) => attributes.side?.toLowerCase() === side,
  );
  const labels = Array.from({ length: count }, (_, index) => label(index));
  const clues = new Map<string, number>();
  for (const clue of axes.flatMap((axis) => childrenNamed(axis, 'clue'))) {
    const index = clue.attributes.index?.trim().toUpperCase() ?? '';
    if (!labels.includes(index) || clues.has(index)) {
      const cause = clues.has(index)
        ? 'twice'
        : `but its ${what}s are ${labels[0]} to ${labels[count - 1]}`;
      throw new InputError(`The ${side} axis has the index ${quoted(index)}, ${cause}.`, clue.line);
    }
    clues.set(index, numberIn(clue, 'value'));
  }
  return labels.map((index) => {
    const clue = clues.get(index);
    if (clue !== undefined) return clue;
    throw new InputError(
      `The ${side} axis has no clue for ${what} ${index}.`,
      (axes[0] ?? board).line,
    );
  });
}

/** As in LEGUP, a `<line>` counts only inside `<lines>`. */
function linkNotes(board: XmlElement, { grid }: TentsLevel): string[] {
  const links = childrenNamed(board, 'lines').flatMap((lines) => childrenNamed(lines, 'line'));
  const broken = links.filter(({ attributes }) => {
    const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map((name) => Number(attributes[name]));
    const ends = `${grid[y1]?.[x1]}${grid[y2]?.[x2]}`;
    return Math.abs(x1 - x2) + Math.abs(y1 - y2) !== 1 || !['RT', 'TR'].includes(ends);
  });
  const notes = linksLeftOut(links.length - broken.length);
  if (broken.length === 0) return notes;
  const subject = `${counted(broken.length, 'invalid link')}, first on line ${broken[0].line}`;
  return [...notes, `Left out ${subject}: a link joins a tree to a tent beside it.`];
}

function writeDocument(level: TentsLevel): Writing {
  refuseHiddenClues(level, holder);
  const { grid, rowClues, colClues } = level;
  const element = (name: string, attributes: string, children: string[]): string[] => [
    `<${name}${attributes}>`,
    ...children.map((child) => `  ${child}`),
    `</${name}>`,
  ];
  const axis = ({ side, label }: typeof east, clues: TentsLevel['rowClues']): string[] =>
    element(
      'axis',
      ` side="${side}"`,
      clues.map((clue, index) => `<clue index="${label(index)}" value="${clue}"/>`),
    );
  const cells = grid.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === 'X' ? [] : `<cell value="${marks.indexOf(mark)}" x="${x}" y="${y}"/>`,
    ),
  );
  const board = element('board', ` width="${colClues.length}" height="${rowClues.length}"`, [
    ...element('cells', '', cells),
    ...axis(east, rowClues),
    ...axis(south, colClues),
  ]);
  const root = element('Legup', ' version="2.0.0"', element('puzzle', ' name="TreeTent"', board));
  return { text: root.join('\n'), notes: fieldsLeftOut(level, holder) };
}
