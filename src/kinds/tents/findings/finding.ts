import type { Finding, Fix } from '../../../kit/analysis.ts';
import { finding, type FindingDetails } from '../../../kit/findings.ts';
import { capitalised } from '../../../kit/words.ts';
import { Board, indicesOf, unknown, type Line } from '../board.ts';
import { patchOf } from '../edit.ts';
import type { TentsLevel } from '../level.ts';

/** A level in the forms that its checks read. */
export interface Subject {
  level: TentsLevel;
  board: Board;
  /** As `Board.spots` gives them. */
  spots: Uint8Array;
}

export function subjectOf(level: TentsLevel): Subject {
  const board = new Board(level);
  return { level, board, spots: board.spots() };
}

interface Details extends Pick<FindingDetails, 'severity' | 'fixes'> {
  message: string;
  cells?: readonly number[];
  lines?: readonly Line[];
}

/** A finding whose cells and lines are given as those of `board`. */
export function findingOn(board: Board, code: string, title: string, details: Details): Finding {
  const { message, cells = [], lines, ...rest } = details;
  const marked = { cells: board.placesOf(cells), ...(lines && indicesOf(lines)) };
  return finding(code, title, capitalised(message), { ...rest, ...marked });
}

/** A fix that makes `cells` unknown. */
export function clearFix({ level, board }: Subject, label: string, cells: readonly number[]): Fix {
  return { label, patch: patchOf(level, board, { marks: cells.map((cell) => [cell, unknown]) }) };
}

/** A fix that hides the clues of `lines`. */
export function hideFix({ level, board }: Subject, lines: readonly Line[]): Fix {
  return {
    label: lines.length === 1 ? 'Hide this clue' : 'Hide these clues',
    patch: patchOf(level, board, { hide: lines }),
  };
}

export function touchingAmong(board: Board, tents: readonly number[]): number[] {
  const all = new Set(tents);
  return tents.filter((cell) => board.touching.some((offset) => all.has(cell + offset)));
}
