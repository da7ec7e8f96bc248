import { InputError } from '../../errors.ts';
import type { LevelFormat, Reading, Writing } from '../../formats/format.ts';
import { parseWith } from '../../level.ts';
import { counted } from '../../words.ts';
import { largestSide, tentsSchema, type TentsLevel } from '../level.ts';

const idPattern = /^(\d+)(?:x(\d+))?(?:d[et])?([:#])(.*)$/;
/** By the number of cells skipped before a mark. */
const skipLetters = '_abcdefghijklmnopqrstuvwxy';
/** What `z` skips, with no mark after it. */
const longSkip = 25;
const smallestPlayableSide = 4;

/** The game IDs of Simon Tatham's Tents: `WIDTHxHEIGHT:trees,column clues,row clues`. */
export const tatham: LevelFormat<TentsLevel> = {
  name: 'tatham',
  label: 'Tatham game ID',
  extension: 'txt',
  recognises: (text) => /^[ \t]*\d+(?:x\d+)?(?:d[et])?[:#]/m.test(text),
  read: (text) =>
    text.split('\n').flatMap((content, index): Reading<TentsLevel>[] => {
      if (content.trim() === '') return [];
      try {
        return [{ line: index + 1, level: readId(content.trim()), notes: [] }];
      } catch (error) {
        if (error instanceof InputError) return [{ line: index + 1, error: error.message }];
        throw error;
      }
    }),
  write: writeId,
};

function readId(id: string): TentsLevel {
  const match = idPattern.exec(id);
  if (!match)
    throw new InputError('A Tatham game ID starts with its size and a colon, such as "8x8:".');
  const [, across, down = across, separator, body] = match;
  if (separator === '#') {
    throw new InputError(
      "This is a random seed, which only Tatham's own game can expand. Copy the game ID instead.",
    );
  }
  const [width, height] = [Number(across), Number(down)];
  if (Math.min(width, height) < 1 || Math.max(width, height) > largestSide) {
    throw new InputError(
      `The game ID is ${width}×${height}, but a Tents board has from 1 to ${largestSide} rows and columns.`,
    );
  }
  const needed = width + height;
  const [trees, ...fields] = body.split(',', needed + 2);
  if (fields.length !== needed) {
    const found = fields.length > needed ? 'more' : fields.length;
    throw new InputError(
      `A ${width}×${height} game ID needs ${needed} clues, but this has ${found}.`,
    );
  }
  const clues = fields.map((field, index) => {
    if (/^\d{0,3}$/.test(field)) return Number(field);
    const line = index < width ? `column ${index + 1}` : `row ${index - width + 1}`;
    throw new InputError(
      `The clue of ${line} is "${field.slice(0, 20)}"; it must be a number from 0 to 999.`,
    );
  });
  const cells = readCells(trees, width * height);
  const grid = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  );
  const level = {
    kind: 'tents',
    grid,
    rowClues: clues.slice(width),
    colClues: clues.slice(0, width),
  };
  return parseWith(tentsSchema, level, 'Not a valid Tents level');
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
  if (cells.length <= size) {
    throw new InputError(`The game ID's trees stop short of the board's ${counted(size, 'cell')}.`);
  }
  return cells;
}

function writeId({ grid, rowClues, colClues }: TentsLevel): Writing {
  const clues = [...colClues, ...rowClues];
  if (clues.includes(null)) {
    throw new InputError(
      'A Tatham game ID cannot hold a hidden clue. Show every clue, or use JSON.',
    );
  }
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
  const notes =
    Math.min(width, height) < smallestPlayableSide
      ? ["Tatham's game opens only boards of at least 4×4."]
      : [];
  return { text: `${width}x${height}:${trees},${clues.join(',')}`, notes };
}
