/**
 * A gesture is a value: what it holds or which tool it uses, and where it has been. `editOf` gives
 * the level that it makes, so a drag's preview and its release cannot differ.
 */
import { sameCell, type Cell, cellsOf } from '../../../kit/cell.ts';
import { cellAt, cellsBetween } from '../../../kit/ui/board/cells.ts';
import type { Point } from '../../../kit/ui/board/pointer.ts';
import type { Edit } from '../../../kit/ui/editor/editor-view.ts';
import type { FitLevel } from '../level.ts';
import { atSeats, pieceAt, type PlacedPiece } from '../play/placed-pieces.ts';
import * as edits from './board-edits.ts';
import { asCut, snapped, toHundredths } from './seating.ts';
import type { Knife, ToolName } from './state.ts';

export type Gesture =
  | { is: 'stroke'; tool: Knife | 'outline' | 'draw'; trail: Cell[] }
  /** `grip` is the held point, from the piece's corner. `seat` arranges; `place` may give a home. */
  | { is: 'seat' | 'place'; held: PlacedPiece; grip: Point; to: Cell };

export function holding(is: 'seat' | 'place', held: PlacedPiece, at: Point): Gesture {
  return { is, held, grip: { x: at.x - held.at[1], y: at.y - held.at[0] }, to: held.at };
}

/** What a press at a point of the board begins; nothing where the tool has no use. */
export function gestureAt(
  level: FitLevel,
  tool: ToolName,
  knife: Knife,
  at: Point,
): Gesture | null {
  const trail = [cellAt(at)];
  const isInFrame = edits.isInFrame(level, trail[0]);
  if (tool === 'outline') return isInFrame ? { is: 'stroke', tool, trail } : null;
  const held = pieceAt(tool === 'arrange' ? atSeats(level) : asCut(level), at);
  if (tool === 'arrange') return held ? holding('seat', held, at) : null;
  if (held && !held.piece.home && knife !== 'erase') return holding('place', held, at);
  if (isInFrame || knife === 'erase') return { is: 'stroke', tool: knife, trail };
  return knife === 'paint' ? { is: 'stroke', tool: 'draw', trail } : null;
}

/** Gives back the same gesture while the move changes nothing. `isFree` turns snapping off. */
export function continued(level: FitLevel, gesture: Gesture, at: Point, isFree = false): Gesture {
  if (gesture.is === 'stroke') {
    const crossed = cellsBetween(gesture.trail[gesture.trail.length - 1], cellAt(at));
    return crossed.length > 0 ? { ...gesture, trail: [...gesture.trail, ...crossed] } : gesture;
  }
  const wanted: Cell = [at.y - gesture.grip.y, at.x - gesture.grip.x];
  const to = isFree ? toHundredths(wanted) : snapped(level, gesture.held, wanted);
  return sameCell(to, gesture.to) ? gesture : { ...gesture, to };
}

export function editOf(level: FitLevel, gesture: Gesture): Edit<FitLevel> {
  if (gesture.is !== 'stroke') {
    const { held, to } = gesture;
    const isHome =
      gesture.is === 'place' &&
      cellsOf(held.shape, to).every((cell) => edits.isOnBoard(level, cell));
    const piece = isHome ? { ...held.piece, home: to } : { ...held.piece, seat: to };
    return { label: `Move ${piece.id}`, level: edits.withPiece(level, piece) };
  }
  const { tool, trail } = gesture;
  switch (tool) {
    case 'outline': {
      const isBoard = !edits.isOnBoard(level, trail[0]);
      return { label: 'Paint outline', level: edits.outlined(level, trail, isBoard) };
    }
    case 'paint': {
      const id = edits.pieceAtHome(level, trail[0])?.id ?? edits.unusedId(level);
      return { label: 'Paint piece', level: edits.painted(level, id, trail) };
    }
    case 'draw': {
      // A click beside the board is more often a miss than a piece of one cell.
      const drawn = trail.length > 1 ? edits.withDrawnPiece(level, trail) : level;
      return { label: 'Draw loose piece', level: drawn };
    }
    case 'split':
      return { label: 'Split piece', level: edits.split(level, trail) };
    case 'merge':
      return { label: 'Merge pieces', level: edits.merged(level, trail) };
    case 'give':
      return { label: 'Give piece', level: edits.toggledGiven(level, trail) };
    case 'erase':
      return { label: 'Erase', level: erasedAlong(level, trail) };
  }
}

function erasedAlong(level: FitLevel, trail: readonly Cell[]): FitLevel {
  const loose = asCut(level).filter(({ piece }) => !piece.home);
  return trail
    .flatMap(([row, column]) => pieceAt(loose, { x: column + 0.5, y: row + 0.5 })?.piece.id ?? [])
    .reduce(edits.withoutPiece, edits.erased(level, trail));
}
