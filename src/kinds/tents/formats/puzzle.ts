/** What every Tents format needs to build a level, and to say what it cannot hold. */
import { Budget } from '../../../kit/budget.ts';
import { unattended } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { fieldsBeyond, notHeld } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { parseWith } from '../../../kit/level.ts';
import { counted } from '../../../kit/words.ts';
import { largestSide, tentsSchema, type TentsLevel } from '../level.ts';
import { solutionsOf } from '../solver/solver.ts';

export type Clue = number | null;

/** Call this before making anything of that size. */
export function checkedSize(width: number, height: number, line?: number): GridSize {
  if ([width, height].every((side) => side >= 1 && side <= largestSide)) return { width, height };
  throw new InputError(
    `The size is ${width}×${height}, but a Tents board has from 1 to ${largestSide} rows and columns.`,
    line,
  );
}

export function wholeNumber(text: string, subject: string, line?: number): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InputError(`${subject} is ${quoted(text)}; it must be a whole number.`, line);
}

/** The line of a clue, where the columns are counted first. */
export function lineName(index: number, width: number): string {
  return index < width ? `column ${index + 1}` : `row ${index - width + 1}`;
}

/** `cells` are in reading order. `clues` are those of the columns, then of the rows. */
export function levelFrom({ width, height }: GridSize, cells: string[], clues: Clue[]): TentsLevel {
  const grid = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  );
  const [colClues, rowClues] = [clues.slice(0, width), clues.slice(width)];
  const level = { kind: 'tents', grid, rowClues, colClues };
  return parseWith(tentsSchema, level, 'Not a valid Tents level');
}

const stepsToSettleReading = 2_000_000;

/** For choosing between readings of one text. A level that stays undecided may have one. */
export function hasSolution(level: TentsLevel): boolean {
  return solutionsOf(level, 1, new Budget(stepsToSettleReading, unattended))?.length !== 0;
}

export function hasGivens({ grid }: TentsLevel): boolean {
  return grid.some((row) => /[TG]/.test(row));
}

export function refuseHiddenClues({ rowClues, colClues }: TentsLevel, holder: string): void {
  const hidden = [...colClues, ...rowClues].indexOf(null);
  if (hidden < 0) return;
  throw new InputError(
    `${holder} cannot hold a hidden clue, and ${lineName(hidden, colClues.length)} has one. ` +
      'Show every clue, or use a puzz.link URL or JSON.',
  );
}

/** The note, if any is due, for what `level` has besides the puzzle and the fields `alsoHeld`. */
export function fieldsLeftOut(level: TentsLevel, holder: string, ...alsoHeld: string[]): string[] {
  const held = ['kind', 'grid', 'rowClues', 'colClues', 'editor', ...alsoHeld];
  const lost = fieldsBeyond(level, held);
  if (level.editor?.tents.length) lost.push('planned tents');
  return notHeld(holder, lost);
}

export function linksLeftOut(count: number): string[] {
  return count > 0 ? [`Left out ${counted(count, 'tree-tent link')}: a level holds none.`] : [];
}
