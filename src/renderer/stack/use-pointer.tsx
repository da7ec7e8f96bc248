import type { PointerEvent, RefObject } from 'react';
import type { PieceName } from '../../engine/stack/pieces.ts';
import { toBoard, trackPointer, type Point } from '../../player/pointer.ts';
import { PieceArt } from '../../player/stack/Blocks.tsx';
import { showCarried } from '../editor/DragBadge.tsx';
import { carrying, clickOf, continued, editOf, gestureAt, turned } from './gesture.ts';
import type { Edit, Gesture } from './gesture.ts';
import type { StackEditorProps } from './props.ts';
import { useStackSettings } from './settings.ts';

interface StackPointer {
  pressBoard(event: PointerEvent): boolean;
  grabPiece(piece: PieceName, event: PointerEvent): void;
}

export function useStackPointer(
  { level, preview, commit }: StackEditorProps,
  board: RefObject<SVGGElement | null>,
  onPress: (at: Point) => void,
): StackPointer {
  const brush = useStackSettings();
  const onBoard = (at: Point): Point => toBoard(board.current as SVGGElement, at);

  function follow(event: PointerEvent, begun: Gesture, click: Edit | null): void {
    let gesture = begun;
    let edit: Edit | null = null;
    let pointer: Point = { x: event.clientX, y: event.clientY };
    function update(next: Gesture): void {
      const made = editOf(level, (gesture = next));
      if (!edit || !isSameBoard(made, edit)) preview((edit = made).level);
      edit = { ...made, level: edit.level };
      if (gesture.is !== 'carry') return;
      const picture = made.note && (
        <svg width="56" height="56" viewBox="-2 -2 4 4">
          <PieceArt piece={gesture.piece} rotation={gesture.rotation} />
        </svg>
      );
      showCarried({ at: pointer, picture, note: made.note });
    }
    trackPointer(event, {
      move(at, hasDragged) {
        pointer = at;
        if (hasDragged) update(continued(gesture, onBoard(at)));
      },
      key({ key, shiftKey }) {
        if (key.toLowerCase() === 'r') update(turned(gesture, shiftKey ? -1 : 1));
      },
      release() {
        showCarried(null);
        const made = edit ?? click;
        if (made) commit(made.label, made.level);
      },
      cancel() {
        showCarried(null);
        preview(null);
      },
    });
  }

  return {
    pressBoard(event) {
      const at = onBoard({ x: event.clientX, y: event.clientY });
      const tool = event.button === 2 ? 'erase' : brush.tool;
      const gesture = gestureAt(level, { ...brush, tool }, at);
      if (!gesture) return false;
      onPress(at);
      const addsByMistake = tool === 'erase' && gesture.is === 'carry' && gesture.from === null;
      if (!addsByMistake) follow(event, gesture, clickOf(level, gesture, tool));
      return true;
    },
    grabPiece(piece, event) {
      const rotation = piece === brush.piece ? brush.rotation : 0;
      follow(
        event,
        carrying(piece, rotation, onBoard({ x: event.clientX, y: event.clientY })),
        null,
      );
    },
  };
}

function isSameBoard({ level: a }: Edit, { level: b }: Edit): boolean {
  return a.queue === b.queue && a.field.join() === b.field.join();
}
