/** Turns lines into rows of labels, and tells such rows from prose and from other kinds' grids. */
import { isComment, paddedFieldsOf, type TextLine } from '../../../kit/formats/lines.ts';
import { plainNumber } from '../../../kit/formats/sheet.ts';

export interface LabelRow extends TextLine {
  /** `.` is no cell, and so is '', an empty field of a spreadsheet. */
  labels: string[];
  isSpaced: boolean;
}

export const isLabel = (text: string): boolean => /^[\p{L}\p{N}]{1,100}$/u.test(text);
export const isGap = (label: string): boolean => label === '.' || label === '-' || label === '';

export function labelRow(line: TextLine): LabelRow {
  const isSheet = /[,;\t]/.test(line.text);
  const fields = paddedFieldsOf(line.untrimmed).map((field) =>
    isSheet ? plainNumber(field) : field,
  );
  const filled = fields.filter(Boolean);
  return filled.length === 1 &&
    filled[0].length > 1 &&
    !/[,;\t].*[,;\t]/.test(line.untrimmed.replace(/[,;\t\s]+$/, ','))
    ? { ...line, labels: Array.from(filled[0]), isSpaced: false }
    : { ...line, labels: fields, isSpaced: true };
}

/** In a spreadsheet, a word alone in its row is the title of the grid below it. */
export function partedAtTitles(block: readonly TextLine[]): TextLine[][] {
  const isTitle = ({ text }: TextLine): boolean =>
    /^"?[^,;\t]*\p{Ll}{2}[^,;\t]*[,;\t]+$/u.test(text) && !/^"?fit\b/.test(text);
  const starts = [0, ...block.flatMap((line, at) => (at > 1 && isTitle(line) ? at : []))];
  return starts.map((start, index) => block.slice(start, starts.at(index + 1)));
}

/** Parts a block with no heading into a grid and the text around it, if it holds a cut at all. */
export function findGrid(
  block: readonly LabelRow[],
): { above: LabelRow[]; rows: LabelRow[]; below: LabelRow[] } | undefined {
  // Coloured blocks look like pieces, but only a Stack level has a queue.
  if (block.some(({ text }) => /^"?queue"?\s*[:=,;\t]/i.test(text))) return undefined;
  const lines = block.filter(({ text }) => !isComment(text));
  const hasWords = lines.map(({ text }) => /\p{Ll}/u.test(text));
  const [firstPlain, lastPlain] = [hasWords.indexOf(false), hasWords.lastIndexOf(false)];
  let [start, end] = [0, lines.length];
  while (start < end - 1 && isCaption(lines[start], lines[start + 1], start < firstPlain)) start++;
  while (end - 1 > start && isFooter(lines[end - 1], lines[end - 2], end - 1 > lastPlain)) end--;
  const rows = lines.slice(start, end);
  if (rows.length < 2 || joinedShare(rows) <= 0.5 || isOtherKind(rows) || isProse(rows))
    return undefined;
  if (new Set(rows.flatMap(({ labels }) => labels.filter(isLabel))).size < 2) return undefined;
  const above = block.filter(({ line }) => line < rows[0].line);
  return { above, rows, below: lines.slice(end) };
}

/** Text beside a grid: its letters form no pieces, and it is unlike the row next to it. */
function isCaption(line: LabelRow, next: LabelRow, isAloneInCase: boolean): boolean {
  if (joinedShare([line, next], 1) > 0.5) return false;
  const meetsNext = line.labels.some((label, at) => isLabel(label) && next.labels[at] === label);
  return isAloneInCase || !meetsNext || line.isSpaced !== next.isSpaced;
}

function isFooter(line: LabelRow, previous: LabelRow, isAloneInCase: boolean): boolean {
  const differs = line.labels.length !== previous.labels.length;
  return differs && /\p{Ll}{2}/u.test(line.text) && isCaption(line, previous, isAloneInCase);
}

/** Of the cells in the first `count` rows, the share that touch one with the same label. */
function joinedShare(rows: readonly LabelRow[], count = rows.length): number {
  let [cells, joined] = [0, 0];
  rows.slice(0, count).forEach(({ labels }, y) => {
    labels.forEach((label, x) => {
      if (isGap(label)) return;
      cells++;
      const around = [labels[x - 1], labels[x + 1], rows[y - 1]?.labels[x], rows[y + 1]?.labels[x]];
      if (around.includes(label) && isLabel(label)) joined++;
    });
  });
  return cells === 0 ? 1 : joined / cells;
}

/** Lines of text that start alike line up their letters, but seldom repeat one along a line. */
function isProse(rows: readonly LabelRow[]): boolean {
  const hasWord = ({ text }: LabelRow): boolean => /\p{Ll}{2}/u.test(text);
  const isLong = rows.some(({ labels }) => labels.filter(Boolean).join('').length > 5);
  const across = rows.reduce((sum, row) => sum + joinedShare([row]), 0) / rows.length;
  if (rows.some(hasWord) && isLong && across < 0.25) return true;
  // One slip is a fault to report; marks all over are code or a table.
  const marked = rows.filter(({ labels }) =>
    labels.some((label) => !isGap(label) && !isLabel(label)),
  );
  return marked.length > 1 && marked.length * 2 > rows.length;
}

/** A Tents grid, even one with a slip in it, or a Stack field. */
function isOtherKind(rows: readonly LabelRow[]): boolean {
  const texts = rows.map(({ labels }) => labels.join(''));
  const letters = texts.join('').replace(/\P{L}/gu, '');
  const isTents = letters.replace(/[XRTG]/gi, '').length < letters.length / 4;
  const fields = rows.map(({ labels }) =>
    labels
      .map((label) => label || '_')
      .join('')
      .replace(/(?<=.{10})_+$/, ''),
  );
  const isStack = fields.every((row) => /^[_.XIOTSZJL]{10}$/.test(row));
  return isTents || (isStack && /_|\..*X|X.*\./.test(fields.join('')));
}
