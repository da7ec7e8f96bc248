import { attempt, InputError } from '../../../kit/errors.ts';
import { accountFor } from '../../../kit/formats/codes.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
  type Writing,
} from '../../../kit/formats/format.ts';
import { readEach } from '../../../kit/formats/limits.ts';
import {
  blocksOf,
  fieldsOf,
  isComment,
  passedOver,
  quoted,
  titled,
  titleLine,
  type TextLine,
} from '../../../kit/formats/lines.ts';
import { sheetCellsOf, withoutSheetFrame } from '../../../kit/formats/sheet.ts';
import { counted } from '../../../kit/words.ts';
import { fieldOf, type StackLevel } from '../level.ts';
import { emptyRow, matrixHeight, matrixWidth } from '../pieces.ts';
import {
  levelOf,
  fieldsLeftOut,
  readGoal,
  readHeld,
  readHold,
  readQueue,
  readRules,
  ruleLines,
} from './settings.ts';
import type { Settings } from './settings.ts';

/** The field's rows, then a line each for the queue, hold and the goal. */
export const ascii: LevelFormat<StackLevel> = {
  name: 'ascii',
  label: 'ASCII grid',
  extension: 'txt',
  recognises: (text) => take(text).readings.length > 0,
  read: (text) => {
    const { readings, rest } = take(text);
    return accountFor(rest, readings);
  },
  take,
  write,
};

function take(text: string): { readings: Reading<StackLevel>[]; rest: string } {
  const lines = text.split('\n');
  const whole = rejoined(blocksOf(text)).filter((block) => isStack(withoutSheetFrame(block)));
  for (const { line } of whole.flat()) lines[line - 1] = '';
  const blocks = whole.map(withoutSheetFrame);
  const readings = readEach(blocks, (block, index) =>
    readingAt((block.find(isRow) ?? block[0]).line, () => {
      const parsed = readBlock(block);
      const before = blocks[index - 1]?.at(-1);
      const isParted =
        before?.line === block[0].line - 2 &&
        isRow(before) &&
        isRow(block[0]) &&
        /[,;]/.test(lines[before.line]);
      if (isParted)
        parsed.notes.push(
          'The empty row above was taken to start a new field. Write _ in its cells to keep it.',
        );
      return parsed;
    }),
  );
  return { readings, rest: lines.join('\n') };
}

/** Blank lines may stand below a title, above the settings, and between all of the rows. */
function rejoined(blocks: TextLine[][]): TextLine[][] {
  const joined: TextLine[][] = [];
  for (const [index, block] of blocks.entries()) {
    const last = joined.at(-1) ?? [];
    const isTitle =
      last.length === 1 && (isComment(last[0].text) || isHeight(last[0])) && !isRow(last[0]);
    const name = settingOf(block[0])?.name;
    const continues =
      name !== undefined &&
      last.some((line) => isRow(line) || settingOf(line)) &&
      !block.some(isRow) &&
      !last.some((line) => settingOf(line)?.name === name);
    const isNextRow =
      [block, blocks[index - 1] ?? []].every(
        (lines) => lines.length === 1 && isFieldRow(lines[0]),
      ) &&
      last.length <= 2 * matrixHeight &&
      !last.some(settingOf);
    if (continues || isNextRow || (isTitle && isStack(block)))
      joined[joined.length - 1] = last.concat(block);
    else joined.push(block);
  }
  return joined;
}

function isFieldRow(line: TextLine): boolean {
  return /^[_.#xXIOTSZJL]{10}$/.test(cellsIn(line));
}

/** solution-finder's field files start with the number of lines to clear. */
function isHeight({ text }: TextLine): boolean {
  return /^[1-9]\d?[,;\s]*$/.test(text);
}

function isStack(block: readonly TextLine[]): boolean {
  const rows = block.filter(isRow).map(cellsIn);
  if (rows.some((row) => /^(?=.*_)(?=.*[A-Z])[_XIOTSZJL]{10}$/.test(row))) return true;
  const isGreyField =
    /X.*\.|\..*X/.test(rows.join('')) && rows.every((row) => /^[.XIOTSZJL]{10}$/.test(row));
  if (isGreyField) return true;
  // "Queue up" can be the title of another kind's grid.
  const queue = block.map(settingOf).find((setting) => setting?.name === 'queue');
  if (!queue) return false;
  const isPlainlyOurs = rows.some((row) => row.includes('_'));
  return isPlainlyOurs || typeof attempt(() => readQueue(queue.value)) === 'string';
}

function settingOf({ text }: TextLine): { name: string; value: string } | undefined {
  const match =
    /^"?(queue|hold|goal|(?:held|rules)(?="?\s*[:=,;|\t]))"?(?:\s*[:=,;|\t]|\s|$)(.*)$/i.exec(text);
  if (!match) return undefined;
  return { name: match[1].toLowerCase(), value: fieldsOf(match[2]).filter(Boolean).join(' ') };
}

/** In a spreadsheet, a blank cell is an empty one. */
function cellsIn(line: TextLine): string {
  const cells = sheetCellsOf(line) ?? [];
  const isWhole = cells.filter(Boolean).length === matrixWidth;
  if (isWhole || cells.length < matrixWidth || cells.some(({ length }) => length > 1))
    return fieldsOf(line.text).join('');
  return cells.map((cell, column) => cell || (column < matrixWidth ? '_' : '')).join('');
}

/** Loose, so that a row with a slip in it is reported rather than taken for a title. */
function isRow(line: TextLine): boolean {
  const cells = cellsIn(line);
  if (cells.length === matrixWidth && /^[#_.]+$/.test(cells)) return true;
  if (isComment(line.text) || settingOf(line) || isHeight(line)) return false;
  const known = cells.replace(/[^_.#xXIOTSZJL]/g, '').length;
  const isMostlyKnown = known >= 0.7 * cells.length && (cells.length > 8 || /[_.X]/.test(cells));
  return isMostlyKnown || (cells.length === matrixWidth && /^[_.a-z]*[_.]{2}[_.a-z]*$/.test(cells));
}

function readBlock(block: readonly TextLine[]): Parsed<StackLevel> {
  const first = block.findIndex((line) => isRow(line) || settingOf(line));
  const last = block.findLastIndex((line) => isRow(line) || settingOf(line));
  const settings: Settings = {};
  const rows: string[] = [];
  for (const line of block.slice(first, last + 1)) {
    const setting = settingOf(line);
    const fault = attempt(() => {
      if (setting) Object.assign(settings, readSetting(setting.name, setting.value, settings));
      else if (isRow(line) || !isComment(line.text)) rows.push(readRow(line));
    });
    if (fault instanceof InputError) throw new InputError(fault.message, line.line);
  }
  const height = block.slice(0, first).findLast(isHeight);
  if (height) settings.goal ??= { type: 'clear', lines: parseInt(height.text) };
  const above = block.slice(0, first).filter((line) => line !== height);
  const { level, notes } = titled(levelOf(rows, settings), above);
  return { level, notes: [...notes, ...passedOver(block.slice(last + 1))] };
}

function readSetting(name: string, value: string, earlier: Settings): Settings {
  if (name in earlier) {
    throw new InputError(`This is a second "${name}" line. Put a blank line between levels.`);
  }
  if (name === 'queue') return { queue: readQueue(value) };
  if (name === 'held') return { held: readHeld(value) };
  if (name === 'rules') return { rules: readRules(value) };
  return name === 'hold' ? { hold: readHold(value) } : readGoal(value);
}

function readRow(line: TextLine): string {
  const row = cellsIn(line).replaceAll('.', '_').replace(/[x#]/g, 'X');
  // Lower case is refused, since `o` is the protocol's colour for an L.
  const stray = /[^_XIOTSZJL]/u.exec(row)?.[0];
  if (stray && /^\p{L}+\s*[:=]/u.test(line.text)) {
    throw new InputError(
      `${quoted(line.text)} is no setting. There are queue, hold, held, goal and rules.`,
    );
  }
  if (stray) {
    throw new InputError(`${quoted(stray)} is not a cell. Use _, X or a capital of IOTSZJL.`);
  }
  if (row.length === matrixWidth) return row;
  throw new InputError(
    `This row has ${counted(row.length, 'cell')}, not ${matrixWidth}. Write _ for an empty one, and start a title with "#".`,
  );
}

function write(level: StackLevel): Writing {
  const field = fieldOf(level.field);
  const lines = [
    ...(level.title ? [titleLine(level.title)] : []),
    ...(field.length > 0 ? field : [emptyRow]),
    `queue: ${level.queue}`.trim(),
    ...(level.held ? [`held: ${level.held}`] : []),
    ...ruleLines(level),
  ];
  return { text: lines.join('\n'), notes: fieldsLeftOut(level, 'An ASCII grid') };
}
