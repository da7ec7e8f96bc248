/** Turns the pointer and the keys into gestures. */
import type { PointerEvent } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { centreOf, shifted } from '../../../kit/ui/board/cells.ts';
import type { KeyNotes } from '../../../kit/ui/board/keys.ts';
import { onCursorKey, type KeyHandler } from '../../../kit/ui/editor/cursor.ts';
import type { BoardPointer } from '../../../kit/ui/editor/drag.ts';
import type { Edit } from '../../../kit/ui/editor/editor-view.ts';
import type { FitLevel } from '../level.ts';
import type { PlacedPiece } from '../play/placed-pieces.ts';
import { isInFrame, unusedId, withoutPiece } from './board-edits.ts';
import { continued, editOf, gestureAt, holding, type Gesture } from './gesture.ts';
import { asCut, freeSeat } from './seating.ts';
import { useFitSettings, type FitEditorProps, type Knife } from './state.ts';

export interface Focus {
  setCursor(cell: Cell): void;
  select(id: string | null): void;
}

interface FitPointer {
  pressBoard(event: PointerEvent): boolean;
  /** A shape of the palette is dragged to the board, or beside it. */
  grabShape(shape: string[], event: PointerEvent): void;
  addShape(shape: string[]): void;
}

export function fitPointer(
  { level, commit }: FitEditorProps,
  pointer: BoardPointer<FitLevel>,
  { setCursor, select }: Focus,
): FitPointer {
  function follow(event: PointerEvent, begun: Gesture, click?: Edit<FitLevel>): void {
    const isFree = event.altKey && begun.is === 'seat';
    const badge = begun.is === 'seat' ? {} : undefined;
    pointer.follow(event, begun, {
      continued: (gesture, at) => continued(level, gesture, at, isFree),
      editOf: (gesture) => ({ ...editOf(level, gesture), badge }),
      clickOf: (gesture) => (gesture.is === 'stroke' ? editOf(level, gesture) : (click ?? null)),
      onRelease(gesture) {
        if (gesture.is === 'stroke') setCursor(gesture.trail[gesture.trail.length - 1]);
      },
    });
  }

  /** The gesture that holds a new piece, and the edit that leaves it on a free seat. */
  function newPiece(shape: string[]): [Gesture, Edit<FitLevel>] {
    const at = freeSeat(level, asCut(level), shape);
    const held = { piece: { id: unusedId(level), shape }, shape, at };
    const grip = { x: shape[0].length / 2, y: shape.length / 2 };
    const gesture: Gesture = { is: 'place', held, grip, to: at };
    select(held.piece.id);
    return [gesture, { ...editOf(level, gesture), label: 'Add loose piece' }];
  }

  return {
    pressBoard(event) {
      const { tool, knife } = useFitSettings.getState();
      const used = event.button === 2 ? 'erase' : knife;
      const gesture = gestureAt(level, tool, used, pointer.placeOf(event));
      select(gesture && gesture.is !== 'stroke' ? gesture.held.piece.id : null);
      if (gesture) follow(event, gesture);
      return gesture !== null;
    },
    grabShape: (shape, event) => follow(event, ...newPiece(shape)),
    addShape(shape) {
      const [, edit] = newPiece(shape);
      commit(edit.label, edit.level);
    },
  };
}

export const boardKeys: KeyNotes = [
  ['Arrows', 'Move the piece or the cursor'],
  ['Space', 'Use the tool'],
  ['Shift Arrows', 'Drag the tool along'],
  ['Delete', 'Remove the cell or the loose piece'],
  ['Esc', 'Select no piece'],
];

export function useFitKeyboard(
  { level, commit, withSymmetry }: FitEditorProps,
  cursor: Cell,
  selected: PlacedPiece | undefined,
  { setCursor, select }: Focus,
): KeyHandler {
  const { tool, knife } = useFitSettings();

  function perform(gesture: Gesture | null, to: Cell, mergeKey?: string): void {
    if (!gesture) return;
    const edit = editOf(level, continued(level, gesture, centreOf(to)));
    commit(edit.label, withSymmetry(edit.level), mergeKey);
  }
  const strokeWith = (used: Knife): Gesture | null =>
    tool === 'arrange' ? null : gestureAt(level, tool, used, centreOf(cursor));

  function step(by: Cell, isDragging: boolean): void {
    const from = selected?.at ?? cursor;
    const to = shifted(from, by);
    if (selected) {
      const gesture = holding(tool === 'arrange' ? 'seat' : 'place', selected, centreOf(from));
      perform(gesture, to, `move ${level.id} ${selected.piece.id}`);
    } else if (tool === 'arrange') select(level.pieces.find(({ given }) => !given)?.id ?? null);
    else if (isInFrame(level, to)) {
      if (isDragging) perform(strokeWith(knife), to);
      setCursor(to);
    }
  }

  function remove(): void {
    if (selected) commit(`Remove ${selected.piece.id}`, withoutPiece(level, selected.piece.id));
    else perform(strokeWith('erase'), cursor);
  }

  return (press) =>
    onCursorKey(press, {
      own({ key }) {
        if (key === 'Escape') select(null);
        return key === 'Escape';
      },
      step,
      apply: () => perform(strokeWith(knife), cursor),
      remove: tool === 'cut' ? remove : undefined,
    });
}
