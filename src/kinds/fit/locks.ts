/** A locked piece keeps its shape, and its home and seat if it has them. A locked cell stays board or hole. */
import { lockedCells, lockOf, locksOf } from '../../kit/design/locks.ts';
import type { FitLevel, Piece } from './level.ts';
import { lookOf, outlineOf, seatedShapeOf, twinKeyOf } from './shape.ts';

export function isLocked(level: FitLevel, { id }: Piece): boolean {
  return locksOf(level).includes(lockOf('piece', id));
}

export function lockedPieces(level: FitLevel): Piece[] {
  return level.pieces.filter((piece) => isLocked(level, piece));
}

/** They hold no ids, since a new cut letters every piece afresh. */
export function lockedValuesOf(level: FitLevel): string[] {
  const outline = outlineOf(level);
  const copies = new Map<string, number>();
  const pieces = lockedPieces(level).flatMap((piece) => {
    const { shape, home, seat, given = false } = piece;
    const twin = twinKeyOf(shape, 8);
    copies.set(twin, (copies.get(twin) ?? 0) + 1);
    return [
      `${twin} copy ${copies.get(twin)}`,
      ...(home ? [`${lookOf(shape)} home ${home} ${given}`] : []),
      ...(seat ? [`${lookOf(seatedShapeOf(level, piece))} seat ${seat}`] : []),
    ];
  });
  const cells = lockedCells(level).map((cell) => `${cell} ${outline[cell[0]]?.[cell[1]]}`);
  return [...pieces, ...cells];
}
