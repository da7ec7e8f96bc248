import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { InputError } from '../../../kit/errors.ts';
import { codeFormat } from '../../../kit/formats/codes.ts';
import type { Parsed, Writing } from '../../../kit/formats/format.ts';
import { emptyRow, type StackLevel } from '../level.ts';
import { matrixHeight } from '../pieces.ts';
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

function parse(code: string): Parsed<StackLevel> {
  const { rows, comment, notes } = decode(code);
  const remark = readComment(comment);
  const parsed = levelOf(rows, remark.settings);
  return { level: parsed.level, notes: [...notes, ...remark.notes, ...parsed.notes] };
}

interface FirstPage {
  rows: string[];
  comment: string;
  notes: string[];
}

function decode(code: string): FirstPage {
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
      return firstPage(decoder.decode(`v${version}@${digits}`));
    } catch {
      // The library's errors name no cause.
    }
  }
  throw new InputError(
    'The fumen is cut short or damaged. It must be on one line, with each "+" and all that follows a "?".',
  );
}

function firstPage(pages: Page[]): FirstPage {
  const [{ field, comment, operation }] = pages;
  const rowAt = (y: number): string => [...emptyRow].map((_, x) => field.at(x, y)).join('');
  const notes: string[] = [];
  if (pages.length > 1) notes.push(`Only the first of the fumen's ${pages.length} pages was used.`);
  if (operation) notes.push(`The page's own ${operation.type} piece is no part of the field.`);
  if (rowAt(matrixHeight) !== emptyRow) {
    notes.push(`Blocks in the 23rd row were left out, as the matrix has ${matrixHeight} rows.`);
  }
  if (rowAt(-1) !== emptyRow) notes.push('The garbage row below the floor was left out.');
  const rows = Array.from({ length: matrixHeight }, (_, row) => rowAt(matrixHeight - 1 - row));
  return { rows, comment, notes };
}

function write(level: StackLevel): Writing {
  const { text: comment, notes } = writeComment(level);
  return {
    text: encoder.encode([{ field: Field.create(level.field.join('')), comment }]),
    notes: [...notes, ...fieldsLeftOut(level, 'A fumen')],
  };
}
