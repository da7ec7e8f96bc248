import type { Finding, Fix } from '../../analysis.ts';
import { capitalised } from '../../words.ts';
import { indicesOf, letters, type Board, type Line } from '../board.ts';
import type { TentsLevel } from '../level.ts';

export interface Subject {
  level: TentsLevel;
  board: Board;
  /** As `Board.spots` gives them. */
  spots: Uint8Array;
}

interface Details {
  message: string;
  severity?: Finding['severity'];
  cells?: readonly number[];
  lines?: readonly Line[];
  fixes?: Fix[];
}

export function finding(board: Board, code: string, title: string, details: Details): Finding {
  const { message, severity = 'error', cells = [], lines, fixes = [] } = details;
  return {
    code,
    severity,
    title,
    message: capitalised(message),
    cells: board.placesOf(cells),
    ...(lines && indicesOf(lines)),
    fixes,
  };
}

/** A fix that sets `cells` to `mark`. */
export function markFix(
  label: string,
  board: Board,
  cells: readonly number[],
  mark: number,
): Extract<Fix, { patch: unknown }> {
  const marks = board.marks.slice();
  for (const cell of cells) marks[cell] = mark;
  const grid = board.rows.map((row) => row.cells.map((cell) => letters[marks[cell]]).join(''));
  return { label, patch: { grid } };
}

/** A fix that hides the clues of `lines`. */
export function hideFix({ board }: Subject, lines: readonly Line[]): Fix {
  const shown = (line: Line): number | null => (lines.includes(line) ? null : line.clue);
  return {
    label: lines.length === 1 ? 'Hide this clue' : 'Hide these clues',
    patch: { rowClues: board.rows.map(shown), colClues: board.columns.map(shown) },
  };
}

export function touchingAmong(board: Board, tents: readonly number[]): number[] {
  const all = new Set(tents);
  return tents.filter((cell) => board.touching.some((offset) => all.has(cell + offset)));
}
