import type { PointerEvent, RefObject } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { pointOf, toBoard } from '../../../kit/ui/board/pointer.ts';
import { followDrag } from '../../../kit/ui/editor/drag.ts';
import { unusedId } from './board-edits.ts';
import { continued, editOf, gestureAt, type Gesture } from './gesture.ts';
import type { FitEditorProps } from './props.ts';
import { asCut, freeSeat } from './seating.ts';
import { useFitSettings } from './settings.ts';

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

export function useFitPointer(
  props: FitEditorProps,
  board: RefObject<SVGGElement | null>,
  { setCursor, select }: Focus,
): FitPointer {
  const { tool, knife } = useFitSettings();
  const { level, commit } = props;

  function follow(event: PointerEvent, begun: Gesture, onClick?: () => void): void {
    const isFree = event.altKey && begun.is === 'seat';
    let gesture = begun;
    let edit = editOf(level, gesture);
    followDrag(event, board.current as SVGGElement, props, {
      to(at) {
        const next = continued(level, gesture, at, isFree);
        if (next !== gesture) edit = editOf(level, (gesture = next));
        return { ...edit, badge: gesture.is === 'seat' ? {} : undefined };
      },
      click: () => (gesture.is === 'stroke' ? commit(edit.label, edit.level) : onClick?.()),
      end(isSaved) {
        if (isSaved && gesture.is === 'stroke') setCursor(gesture.trail[gesture.trail.length - 1]);
      },
    });
  }

  function newPiece(shape: string[]): Gesture {
    const at = freeSeat(level, asCut(level), shape);
    const held = { piece: { id: unusedId(level), shape }, shape, at };
    select(held.piece.id);
    return { is: 'place', held, grip: { x: shape[0].length / 2, y: shape.length / 2 }, to: at };
  }

  function addShape(shape: string[]): void {
    commit('Add loose piece', editOf(level, newPiece(shape)).level);
  }

  return {
    pressBoard(event) {
      const at = toBoard(board.current as SVGGElement, pointOf(event));
      const gesture = gestureAt(level, tool, event.button === 2 ? 'erase' : knife, at);
      select(gesture && gesture.is !== 'stroke' ? gesture.held.piece.id : null);
      if (gesture) follow(event, gesture);
      return gesture !== null;
    },
    grabShape: (shape, event) => follow(event, newPiece(shape), () => addShape(shape)),
    addShape,
  };
}
