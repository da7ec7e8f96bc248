import type { PointerEvent, RefObject } from 'react';
import { pointOf, toBoard, type Point } from '../../../kit/ui/board/pointer.ts';
import { followDrag, type DragEdit } from '../../../kit/ui/editor/drag.ts';
import type { StackLevel } from '../level.ts';
import type { PieceName } from '../pieces.ts';
import { PieceArt } from '../play/Blocks.tsx';
import { carrying, clickOf, continued, editOf, gestureAt, turned } from './gesture.ts';
import type { Edit, Gesture } from './gesture.ts';
import type { StackEditorProps } from './props.ts';
import { useStackSettings } from './settings.ts';

interface StackPointer {
  pressBoard(event: PointerEvent): boolean;
  grabPiece(piece: PieceName, event: PointerEvent): void;
}

export function useStackPointer(
  props: StackEditorProps,
  board: RefObject<SVGGElement | null>,
  onPress: (at: Point) => void,
): StackPointer {
  const brush = useStackSettings();
  const { level, commit } = props;
  const placeOf = (event: PointerEvent): Point =>
    toBoard(board.current as SVGGElement, pointOf(event));

  function follow(event: PointerEvent, begun: Gesture, click: Edit | null): void {
    let gesture = begun;
    let draft = level;
    function editBy(next: Gesture): DragEdit<StackLevel> {
      const { label, level: made, note } = editOf(level, (gesture = next));
      if (!isSameBoard(made, draft)) draft = made;
      if (gesture.is !== 'carry') return { label, level: draft };
      const picture = note && (
        <svg width="56" height="56" viewBox="-2 -2 4 4">
          <PieceArt piece={gesture.piece} rotation={gesture.rotation} />
        </svg>
      );
      return { label, level: draft, badge: { picture, note } };
    }
    followDrag(event, board.current as SVGGElement, props, {
      to: (at) => editBy(continued(gesture, at)),
      key: ({ key, shiftKey }) => (key === 'r' ? editBy(turned(gesture, shiftKey ? -1 : 1)) : null),
      click: () => click && commit(click.label, click.level),
    });
  }

  return {
    pressBoard(event) {
      const at = placeOf(event);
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
      follow(event, carrying(piece, rotation, placeOf(event)), null);
    },
  };
}

function isSameBoard(a: StackLevel, b: StackLevel): boolean {
  return a.queue === b.queue && a.field.join() === b.field.join();
}
