import type { Fix, Rework } from '../../../kit/analysis.ts';
import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { unattended } from '../../../kit/control.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import type { PuzzleKind } from '../../../kit/kind.ts';
import { seededRandom } from '../../../kit/random.ts';
import { autoCut } from '../generator/cut.ts';
import { fit } from '../index.ts';
import type { FitLevel } from '../level.ts';
import { scramble } from '../opening/scramble.ts';
import { pieceId, seatedShapeOf, turnCount, turnTo } from '../shape.ts';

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
  if ('offers' in fix) throw new Error('A list of offers is no single fix.');
  if ('patch' in fix) return fit.schema.parse({ ...level, ...fix.patch });
  const task = (fit as PuzzleKind).tasks[fix.task];
  const { patch } = task.run(level, task.input.parse(fix.input), unattended) as Rework;
  return fit.schema.parse({ ...level, ...patch });
}

/** A seated level of any turning, whose small pieces include twins. */
export function seededLevel(seed: number): FitLevel {
  const random = seededRandom('seeded level', seed);
  const turning = random.pick(['none', 'rotate', 'flip'] as const);
  const [rows, cols] = [3 + random.below(3), 3 + random.below(3)];
  const board: FitLevel = { kind: 'fit', rows, cols, turning, pieces: [] };
  return scramble(autoCut(board, { smallest: 2, largest: 4 }, random), String(seed));
}

/**
 * The same opening and solution, stored another way: other ids, another order, twins with each
 * other's homes, and pieces that have no home in another turn.
 */
export function restored(level: FitLevel, seed: number): FitLevel {
  const random = seededRandom('restored', seed);
  const turns = turnCount(level);
  const places = random.shuffled(level.pieces);
  const ids = random.shuffled(places.map((_, index) => pieceId(index)));
  const pieces = random.shuffled(level.pieces).map((piece, index) => {
    const twin = places.findIndex((place) => turnTo(level, place, piece.shape) >= 0);
    const [{ shape, home }] = places.splice(twin, 1);
    const id = seed % 2 === 0 ? ids[index] : `piece-${ids[index]}`;
    const next = { id, shape: home ? shape : turnedLetters(shape, random.below(turns)), home };
    if (!piece.seat) return next;
    return { ...next, seat: piece.seat, turn: turnTo(level, next, seatedShapeOf(level, piece)) };
  });
  return { ...level, pieces };
}
