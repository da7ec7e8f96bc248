import { cellsOf } from '../../../kit/cell.ts';
import { InputError } from '../../../kit/errors.ts';
import { accountFor } from '../../../kit/formats/codes.ts';
import {
  fieldsBeyond,
  notHeld,
  type LevelFormat,
  type Writing,
} from '../../../kit/formats/format.ts';
import { quoted, titleLine } from '../../../kit/formats/lines.ts';
import type { FitLevel } from '../level.ts';
import { outlineOf, pieceId } from '../shape.ts';
import { isLabel } from './label-rows.ts';
import { takeGrids } from './read-grid.ts';

/** Rows of piece labels, as the pieces lie in the solution. `.` is no cell. */
export const ascii: LevelFormat<FitLevel> = {
  name: 'ascii',
  label: 'ASCII grid',
  extension: 'txt',
  recognises: (text) => takeGrids(text).readings.length > 0,
  read: (text) => {
    const { readings, rest } = takeGrids(text);
    return accountFor(rest, readings);
  },
  take: takeGrids,
  write: writeGrid,
};

function writeGrid(level: FitLevel): Writing {
  const { title, turning = 'none' } = level;
  const labels = labelsFor(level);
  const gap = labels.some((label) => label.length > 1) ? ' ' : '';
  const width = Math.max(1, ...labels.map((label) => label.length));
  const rows = gridOf(level, labels).map((row) =>
    row
      .map((label) => label.padEnd(width))
      .join(gap)
      .trimEnd(),
  );
  const heading = turning === 'none' ? 'fit' : `fit ${turning}`;
  const lines = turning === 'none' && readsBack(rows, level) ? rows : [heading, ...rows];
  return {
    text: [...(title ? [titleLine(title)] : []), ...lines].join('\n'),
    notes: losses(level, labels),
  };
}

/** The ids, if they can all serve. In one column, nothing shows where a longer label ends. */
function labelsFor({ cols, pieces }: FitLevel): string[] {
  const serves = (label: string): boolean => isLabel(label) && (cols > 1 || label.length === 1);
  if (pieces.every(({ id }) => serves(id))) return pieces.map(({ id }) => id);
  const greekLetter = (index: number): string => String.fromCharCode(0x3b1 + index - 52);
  return pieces.map((_, index) => (serves(pieceId(index)) ? pieceId(index) : greekLetter(index)));
}

function gridOf(level: FitLevel, labels: readonly string[]): string[][] {
  const refusal = (cause: string): InputError =>
    new InputError(`An ASCII grid holds only a finished cut, but ${cause}. Write it as JSON.`);
  const grid = outlineOf(level).map((row) => Array.from(row));
  level.pieces.forEach(({ id, shape, home }, index) => {
    const piece = `piece ${quoted(id)}`;
    if (!home) throw refusal(`${piece} is loose, with no place in the solution`);
    for (const [row, column] of cellsOf(shape, home)) {
      const found = grid[row]?.[column] ?? '.';
      if (found === '.') throw refusal(`${piece} lies off the board`);
      if (found !== '#') throw refusal(`${piece} overlaps another`);
      grid[row][column] = labels[index];
    }
  });
  const bare = grid.findIndex((row) => row.includes('#'));
  if (bare < 0) return grid;
  throw refusal(`no piece covers row ${bare + 1}, column ${grid[bare].indexOf('#') + 1}`);
}

/** Whether the rows are known as this Fit grid with no heading. */
function readsBack(rows: readonly string[], level: FitLevel): boolean {
  const reading = takeGrids(rows.join('\n')).readings.at(0);
  return reading !== undefined && 'level' in reading && reading.level.rows === level.rows;
}

function losses(level: FitLevel, labels: readonly string[]): string[] {
  const { pieces } = level;
  const lost = new Set([
    ...(pieces.some(({ seat }) => seat) ? ['seats'] : []),
    ...(pieces.some(({ id }, index) => id !== labels[index]) ? ['piece ids'] : []),
    ...(pieces.some(({ shape }) => /[^#.]/.test(shape.join(''))) ? ['letters'] : []),
    ...fieldsBeyond(level, ['kind', 'title', 'rows', 'cols', 'outline', 'turning', 'pieces']),
    ...pieces.flatMap((piece) => fieldsBeyond(piece, ['id', 'shape', 'home', 'seat', 'turn'])),
  ]);
  return notHeld('An ASCII grid', [...lost]);
}
