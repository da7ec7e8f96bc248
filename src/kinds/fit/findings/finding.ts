import type { Finding, Fix } from '../../../kit/analysis.ts';
import { cellsOf, regionsOf, type Cell } from '../../../kit/cell.ts';
import { cappedByCode, finding, type FindingDetails } from '../../../kit/findings.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import { mostPieces, type FitLevel, type Piece } from '../level.ts';
import { outlineOf, seatTurnOf } from '../shape.ts';
import type { FitFinding } from '../types.ts';

export function capped(findings: readonly FitFinding[]): FitFinding[] {
  return cappedByCode(findings, (rest) => ({
    pieces: [...new Set(rest.flatMap(({ pieces }) => pieces))],
  }));
}

/** A finding about the pieces at their homes. */
export function cutFault(
  fields: Pick<FitFinding, 'code' | 'title' | 'message'> & Partial<FitFinding>,
): FitFinding {
  return { severity: 'error', about: 'cut', pieces: [], cells: [], fixes: [], ...fields };
}

/** Asks for pieces small enough for each part of the board, and not too many for a level. */
export function autoCutFix(level: FitLevel): Fix {
  const cells = cellsOf(outlineOf(level));
  const usual = Math.max(cells.length < 25 ? 2 : 4, Math.ceil(cells.length / mostPieces));
  const smallest = Math.min(usual, ...regionsOf(cells).map(({ length }) => length));
  const input = { smallest, largest: Math.max(2 * usual - 1, 5), seed: '1' };
  return { label: 'Auto-cut the board', task: 'auto-cut', input };
}

export const scrambleAll: Fix = { label: 'Scramble all', task: 'scramble' };

/** A fault that moving any of `culprits` mends. Later pieces are offered first, pinned ones last. */
export function seatFault(
  culprits: readonly Seated[],
  {
    code,
    title,
    message,
    ...details
  }: Pick<Finding, 'code' | 'title' | 'message'> & FindingDetails,
): FitFinding {
  const moves = culprits
    .map(({ piece }) => piece)
    .reverse()
    .sort((a, b) => Number(a.pinned ?? false) - Number(b.pinned ?? false))
    .map(({ id }): Fix => ({ label: `Move ${id}`, task: 'reseat', input: { piece: id } }));
  return finding(code, title, message, {
    cells: culprits.flatMap(({ cells }) => cells),
    ...details,
    pieces: culprits.map(({ piece }) => piece.id),
    about: 'opening' as const,
    fixes: [...moves, scrambleAll],
  });
}

/** Distances in the opening that differ by no more than this are equal. */
export const tolerance = 1e-6;

/** A piece as it lies when the level opens. */
export interface Seated {
  piece: Piece;
  seat: Cell;
  shape: string[];
  cells: Cell[];
}

export function seatedOf(level: FitLevel): Seated[] {
  return level.pieces.flatMap((piece) => {
    if (!piece.seat || piece.given) return [];
    const shape = turnedLetters(piece.shape, seatTurnOf(level, piece));
    return { piece, seat: piece.seat, shape, cells: cellsOf(shape, piece.seat) };
  });
}
