/** Tells apart the lines of an ASCII grid: rows, column clues and other text. */
import { fieldsOf, isComment } from '../../../kit/formats/lines.ts';
import { plainNumber } from '../../../kit/formats/sheet.ts';
import type { Clue } from './puzzle.ts';

export interface Row {
  cells: string;
  /** Absent when the row has no clue at all, as against a hidden one. */
  clue?: Clue;
  isUpperCase: boolean;
}

export function rowIn(text: string): Row | undefined {
  const fields = plainFieldsOf(text);
  if (fields.includes('') || fields.slice(0, -1).some((field) => /\d/.test(field)))
    return undefined;
  const joined = fields.join('');
  // In lower case, a last `x` is a clue only when it stands apart from unspaced cells.
  const standsApart = fields.length === 2 && fields[0].length > 1 && /^x$/i.test(fields[1]);
  const match = standsApart
    ? /^([xrtg]+)(x)$/i.exec(joined)
    : (/^([XRTG]+)(\d+|x)?$/.exec(joined) ?? /^([xrtg]+)(\d+)?$/i.exec(joined));
  if (!match) return undefined;
  const cells = match[1].toUpperCase();
  return { cells, clue: match[2] ? clueOf(match[2]) : undefined, isUpperCase: cells === match[1] };
}

/** The clues of a line that holds nothing else. Unspaced, each is one character. */
export function cluesIn(text: string, width: number): Clue[] | undefined {
  const fields = plainFieldsOf(text);
  const items = fields.length === 1 && width > 1 ? [...fields[0]] : fields;
  return items.every((item) => /^(\d+|x)$/i.test(item)) ? items.map(clueOf) : undefined;
}

/** The first character that spoils a line which is mostly cells, and so is no title. */
export function strayIn(text: string): string | undefined {
  if (isComment(text)) return undefined;
  const cells = fieldsOf(text)
    .map((field) => field || ',')
    .join('');
  const others = cells.replace(/[XRTGx]/g, '');
  const length = cells.length - (/\d{1,3}$/.exec(cells)?.[0].length ?? 0);
  return (cells.length - others.length) * 2 > length ? others.at(0) : undefined;
}

/** Whether a line is a row of this width but for one field, such as a spreadsheet's `#N/A`. */
export function isSpoiledRow(text: string, width: number): boolean {
  if (width < 3 || /^(# |\/\/)/.test(text)) return false;
  const fields = fieldsOf(text);
  const cells = fields.filter((field) => /^[xrtg]$/i.test(field));
  return cells.length >= width - 1 || (fields[0].length === width && /^[xrtg]+$/i.test(fields[0]));
}

function plainFieldsOf(text: string): string[] {
  const fields = fieldsOf(text);
  return fields.length < 2 ? fields : fields.map(plainNumber);
}

function clueOf(field: string): Clue {
  return /^x$/i.test(field) ? null : Number(field);
}
