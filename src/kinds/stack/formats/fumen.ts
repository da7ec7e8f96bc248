import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { InputError } from '../../../kit/errors.ts';
import { codeFormat } from '../../../kit/formats/codes.ts';
import type { Parsed, Writing } from '../../../kit/formats/format.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { emptyRow, matrixHeight } from '../pieces.ts';
import { readComment, writeComment } from './fumen-comment.ts';
import { levelOf, fieldsLeftOut } from './settings.ts';

/** Three digits can make a page, and every page is decoded with a field of its own. */
const longestCode = 100_000;

export const fumen = codeFormat<StackLevel>({
  name: 'fumen',
  label: 'fumen',
  extension: 'txt',
  code: {
    // A `?` is where a code may be wrapped, so a space can follow it.
    pattern: /(?<![a-z\d])[vmd]1[01]\d@(?:(?![vmd]1[01]\d@)(?:[a-z\d+/]|\? *)){0,100001}/gi,
    parse,
  },
  write,
});

/** A level for the first page, and for each later one that sets a new puzzle. */
function parse(code: string): Parsed<StackLevel>[] {
  const pages = decode(code);
  const puzzles = pages.filter((page, index) => index === 0 || !follows(page, pages[index - 1]));
  const levels = puzzles.map((page) => {
    const remark = readComment(page.comment);
    const { level, notes } = levelOf(rowsOf(page.field), remark.settings);
    return { level, notes: [...leftOut(page), ...remark.notes, ...notes] };
  });
  const steps = pages.length - puzzles.length;
  if (steps > 0)
    levels[0].notes.unshift(
      `Left out ${counted(steps, 'page that plays', 'pages that play')} a puzzle on, and set${steps === 1 ? 's' : ''} no new one.`,
    );
  return levels;
}

/** Whether a page shows the puzzle of the page before, as it was, played on, or with pieces drawn in. */
function follows({ field, comment }: Page, before: Page): boolean {
  const played = before.field;
  if (before.flags.lock) {
    if (before.operation) played.fill(before.operation, true);
    played.clearLine();
  }
  const [now, expected] = [field, played].map((each) => rowsOf(each).join(''));
  const hasNewQueue =
    /^#Q=|(^| )-(p|-patterns) /.test(comment) && comment !== before.comment && !before.operation;
  if (now === expected || !/[^_]/.test(now)) return !hasNewQueue;
  const isDrawnIn = [...now].every(
    (cell, at) => cell === expected[at] || (expected[at] === '_' && cell !== 'X'),
  );
  return isDrawnIn && !hasNewQueue;
}

function decode(code: string): Page[] {
  const [version, data] = code.slice(1).split('@');
  if (version !== '115' && version !== '110') {
    throw new InputError(`Fumen v${version} cannot be read. Save it again as v115.`);
  }
  if (!/[^? ]/.test(data)) throw new InputError('The fumen has no data after its "@".');
  if (data.length > longestCode) {
    throw new InputError(`The fumen is longer than the limit of ${longestCode} characters.`);
  }
  // What follows "? " is the rest of the code, or else the next sentence.
  for (const digits of new Set([data, data.split(' ')[0]])) {
    try {
      const pages = decoder.decode(`v${version}@${digits}`);
      if (pages.length > 0) return pages;
    } catch {
      // The library's errors name no cause.
    }
  }
  throw new InputError(
    'The fumen is cut short or damaged. It must be on one line, with each "+" and all that follows a "?".',
  );
}

const rowAt = (field: Field, y: number): string =>
  [...emptyRow].map((_, x) => field.at(x, y)).join('');

function rowsOf(field: Field): string[] {
  return Array.from({ length: matrixHeight }, (_, row) => rowAt(field, matrixHeight - 1 - row));
}

function leftOut({ field, operation }: Page): string[] {
  const notes: string[] = [];
  if (operation) notes.push(`The page's own ${operation.type} piece is no part of the field.`);
  if (rowAt(field, matrixHeight) !== emptyRow) {
    notes.push(`Blocks in the 23rd row were left out, as the matrix has ${matrixHeight} rows.`);
  }
  if (rowAt(field, -1) !== emptyRow) notes.push('The garbage row below the floor was left out.');
  return notes;
}

function write(level: StackLevel): Writing {
  const { text: comment, notes } = writeComment(level);
  return {
    text: encoder.encode([{ field: Field.create(level.field.join('')), comment }]),
    notes: [...notes, ...fieldsLeftOut(level, 'A fumen')],
  };
}
