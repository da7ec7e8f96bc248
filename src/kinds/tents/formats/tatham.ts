import { sumOf } from '../../../kit/collections.ts';
import { InputError } from '../../../kit/errors.ts';
import { codeFormat } from '../../../kit/formats/codes.ts';
import type { Parsed, Writing } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { counted, listed } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import {
  checkedSize,
  fieldsLeftOut,
  hasSolution,
  levelFrom,
  lineName,
  refuseHiddenClues,
  wholeNumber,
} from './puzzle.ts';

const holder = 'A Tatham game ID';
/** By the number of cells skipped before a mark. */
const skipLetters = '_abcdefghijklmnopqrstuvwxy';
/** What `z` skips, with no mark after it. */
const longSkip = 25;
const smallestPlayableSide = 4;

const oblong = String.raw`\d+[x×]\d+(?:d[et])?`;
const anySize = String.raw`\d+(?:[x×]\d+)?(?:d[et])?`;
const clueList = String.raw`(?: *[,;\t] *(?:-?\d[\da-z]*(?:\.\d+)?(?![\da-z:#×])|[x?](?!\w))?){0,999}`;
/** Looser shapes need clues after them, or "12:30" and "Level 1: woods" would be IDs. */
const shapes = [
  String.raw`${oblong}:[\w!-]+${clueList}`,
  String.raw`${anySize}: ?[a-z_!-]+(?= *[,;\t] *(?:\d+ *)?[,;\t])${clueList}`,
  String.raw`(?:${oblong}|\d+d[et])#\w+`,
];

/** The game IDs of Simon Tatham's Tents: `WIDTHxHEIGHT:trees,column clues,row clues`. */
export const tatham = codeFormat<TentsLevel>({
  name: 'tatham',
  label: 'Tatham game ID',
  extension: 'txt',
  code: { pattern: new RegExp(`(?<![\\da-z×])(?:${shapes.join('|')})`, 'gi'), parse: readId },
  write: writeId,
});

/** Puzzle sites keep the part after the colon, and the size elsewhere. */
export const taskString = codeFormat<TentsLevel>({
  name: 'task',
  label: 'Tatham game ID',
  extension: 'txt',
  code: {
    pattern: /(?<![\w!:,×-]|: )[a-z_][a-z_!-]{1,9999}(?:, ?\d{1,3}){6,200}(?![\w:#]|\.\d|, ?\d)/g,
    parse: readTask,
    accepts: (task) => sizesOf(task).length > 0,
  },
});

/** The sides whose product is the number of cells, and whose sum is the number of clues. */
function sizesOf(task: string): GridSize[] {
  const [trees, ...clues] = task.split(',');
  const spans = [...trees.replace(/[!-]/g, '')].map((letter) =>
    letter === 'z' ? longSkip : skipLetters.indexOf(letter) + 1,
  );
  const sizes = clues.map((_, width) => ({ width, height: clues.length - width }));
  return sizes.filter(({ width, height }) => width * height === sumOf(spans) - 1);
}

/** An oblong could lie either way, but only one way do both sets of clues have one total. */
function readTask(task: string): Parsed<TentsLevel> {
  const all = sizesOf(task).map((size) =>
    readDescription(checkedSize(size.width, size.height), task),
  );
  const even = all.filter(
    ({ level }) => sumOf(level.rowClues.map(Number)) === sumOf(level.colClues.map(Number)),
  );
  const [first, second] = even.length > 1 ? even.filter(({ level }) => hasSolution(level)) : even;
  if (all.length === 1 || (first && !second)) return first ?? all[0];
  const sizes = sizesOf(task).map(({ width, height }) => `"${width}x${height}:"`);
  throw new InputError(
    `This ID has no size, and its clues do not settle it. Put ${listed(sizes, 'or')} before it.`,
  );
}

function readId(id: string): Parsed<TentsLevel> {
  if (id.includes('#')) {
    throw new InputError(
      "This is a random seed, which only Tatham's own game can expand. Copy the game ID instead.",
    );
  }
  // In a table, a tab ends an ID that is written with commas.
  const [parameters, description] = id.replace(/\t(?<=,\d+\t)(?!,).*/, '').split(':');
  return readDescription(readSize(parameters), description);
}

export function readSize(parameters: string, line?: number): GridSize {
  const match = /^(\d+)(?:[x×](\d+))?(?:d[et])?$/i.exec(parameters);
  if (!match) throw new InputError(`${quoted(parameters)} is not a size such as "8x8de".`, line);
  const [, across, down = across] = match;
  return checkedSize(Number(across), Number(down), line);
}

/** The part of an ID after the colon. */
export function readDescription(size: GridSize, description: string): Parsed<TentsLevel> {
  const { width, height } = size;
  const needed = width + height;
  const [trees, ...fields] = description.split(/[,;\t]/, 1000).map((field) => field.trim());
  while (fields.length > needed && fields.at(-1) === '') fields.pop();
  if (fields.length !== needed) {
    throw new InputError(
      `A game ID of size ${width}×${height} needs ${needed} clues, but this has ${fields.length}.`,
    );
  }
  const clues = fields.map((field, index) =>
    wholeNumber(field || '0', `The clue of ${lineName(index, width)}`),
  );
  const empty = fields.flatMap((field, index) => (field ? [] : lineName(index, width)));
  const note = `The ID has an empty clue for ${listed(empty)}. It was read as 0, as Tatham's game does.`;
  return {
    level: levelFrom(size, readCells(trees.toLowerCase(), width * height), clues),
    notes: empty.length > 0 ? [note] : [],
  };
}

/** The last mark is no tree: it lies one cell past the board, and ends the list. */
function readCells(text: string, size: number): string[] {
  const cells: string[] = [];
  for (const letter of text) {
    if (letter === '!' || letter === '-') {
      if (cells.at(-1) !== 'R' || cells.length > size) {
        throw new InputError(`In a game ID, "${letter}" must follow a letter that places a tree.`);
      }
      cells[cells.length - 1] = letter === '!' ? 'T' : 'G';
      continue;
    }
    const skip = letter === 'z' ? longSkip : skipLetters.indexOf(letter);
    if (skip < 0) throw new InputError(`The trees of a game ID cannot contain "${letter}".`);
    cells.push(...'X'.repeat(skip));
    if (letter !== 'z') cells.push('R');
    if (cells.length > size + 1) {
      throw new InputError(`The game ID's trees run past the board's ${counted(size, 'cell')}.`);
    }
  }
  if (cells.length <= size || cells[size] !== 'R') {
    throw new InputError(`The game ID's trees stop short of the board's ${counted(size, 'cell')}.`);
  }
  return cells;
}

function writeId(level: TentsLevel): Writing {
  refuseHiddenClues(level, holder);
  const { grid, rowClues, colClues } = level;
  let trees = '';
  let skip = 0;
  for (const mark of `${grid.join('')}R`) {
    if (mark === 'X') {
      skip++;
      continue;
    }
    for (; skip > longSkip; skip -= longSkip) trees += 'z';
    trees += skipLetters[skip] + (mark === 'T' ? '!' : mark === 'G' ? '-' : '');
    skip = 0;
  }
  const [width, height] = [colClues.length, rowClues.length];
  const notes = fieldsLeftOut(level, holder);
  if (Math.min(width, height) < smallestPlayableSide) {
    notes.push("Tatham's game opens only boards of at least 4×4.");
  }
  return { text: `${width}x${height}:${trees},${[...colClues, ...rowClues].join(',')}`, notes };
}
