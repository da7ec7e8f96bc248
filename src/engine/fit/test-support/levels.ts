import type { Fix, Rework } from '../../analysis.ts';
import type { Cell } from '../../cell.ts';
import { unattended } from '../../control.ts';
import type { PuzzleKind } from '../../kind.ts';
import { fit } from '../kind.ts';
import type { FitLevel } from '../level.ts';
import { cellsOf, pieceId, shapeOf } from '../shape.ts';

/** A cut from rows of labels, with whichever seats are given. */
export function cutOf(rows: readonly string[], seats: Record<string, Cell> = {}): FitLevel {
  const ids = [...new Set(rows.join('').replaceAll('.', ''))].sort();
  const pieces = ids.map((id) => {
    const { shape, at } = shapeOf(cellsOf(rows).filter(([y, x]) => rows[y][x] === id));
    return { id, shape, home: at, ...(seats[id] && { seat: seats[id] }) };
  });
  const outline = rows.map((row) => row.replace(/[^.]/g, '#'));
  return { kind: 'fit', rows: rows.length, cols: rows[0].length, outline, pieces };
}

/** Pieces with no homes. A slash parts the rows of a shape. */
export function looseOf(rows: number, cols: number, shapes: readonly string[]): FitLevel {
  const pieces = shapes.map((shape, index) => ({ id: pieceId(index), shape: shape.split('/') }));
  return { kind: 'fit', rows, cols, pieces };
}

export function mended(level: FitLevel, fix: Fix): FitLevel {
  if ('offers' in fix) throw new Error('Fit makes no offers.');
  if ('patch' in fix) return fit.schema.parse({ ...level, ...fix.patch });
  const task = (fit as PuzzleKind).tasks[fix.task];
  const { patch } = task.run(level, task.input.parse(fix.input), unattended) as Rework;
  return fit.schema.parse({ ...level, ...patch });
}
