import type { Finding, Fix } from '../../../kit/analysis.ts';
import { cellsOf, type Cell } from '../../../kit/cell.ts';
import { regionsOf } from '../../../kit/regions.ts';
import { mostPieces, type FitLevel } from '../level.ts';
import { outlineOf } from '../shape.ts';
import type { FitFinding } from '../types.ts';
import type { Seated } from './seated.ts';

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

/** A fault that moving any of `culprits` mends. The first offered is the last that is not pinned. */
export function seatFault(
  culprits: readonly Seated[],
  fields: Pick<Finding, 'code' | 'severity' | 'title' | 'message'> & { cells?: Cell[] },
): FitFinding {
  const moves = culprits
    .map(({ piece }) => piece)
    .reverse()
    .sort((a, b) => Number(a.pinned ?? false) - Number(b.pinned ?? false))
    .map(({ id }): Fix => ({ label: `Move ${id}`, task: 'reseat', input: { piece: id } }));
  return {
    ...fields,
    cells: fields.cells ?? culprits.flatMap(({ cells }) => cells),
    pieces: culprits.map(({ piece }) => piece.id),
    about: 'opening',
    fixes: [...moves, scrambleAll],
  };
}
