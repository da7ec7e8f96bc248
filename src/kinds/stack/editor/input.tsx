/** Turns the pointer and the keys into gestures. */
import type { PointerEvent } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { centreOf, shifted } from '../../../kit/ui/board/cells.ts';
import { arrowSteps, type KeyNotes, type KeyPress } from '../../../kit/ui/board/keys.ts';
import type { Point } from '../../../kit/ui/board/pointer.ts';
import { onCursorKey, type KeyHandler } from '../../../kit/ui/editor/cursor.ts';
import type { BoardPointer, DragEdit } from '../../../kit/ui/editor/drag.ts';
import type { StackLevel } from '../level.ts';
import { isPieceName, type PieceName } from '../pieces.ts';
import { PieceArt } from '../play/Blocks.tsx';
import { letterAt, queued, unqueued } from './board-edits.ts';
import { carrying, clickOf, continued, editOf, gestureAt, turned } from './gesture.ts';
import type { Edit, Gesture } from './gesture.ts';
import { useStackSettings, type StackEditorProps, type ToolName } from './state.ts';

interface StackPointer {
  pressBoard(event: PointerEvent): boolean;
  grabPiece(piece: PieceName, event: PointerEvent): void;
}

export function stackPointer(
  { level }: StackEditorProps,
  pointer: BoardPointer<StackLevel>,
  onPress: (at: Point) => void,
): StackPointer {
  function editBy(gesture: Gesture): DragEdit<StackLevel> {
    const { note, ...edit } = editOf(level, gesture);
    if (gesture.is !== 'carry') return edit;
    const picture = note && (
      <svg width="56" height="56" viewBox="-2 -2 4 4">
        <PieceArt piece={gesture.piece} rotation={gesture.rotation} />
      </svg>
    );
    return { ...edit, badge: { picture, note } };
  }
  const follow = (event: PointerEvent, begun: Gesture, click: Edit | null): void =>
    pointer.follow(event, begun, {
      continued,
      keyed: (gesture, { key, shiftKey }) =>
        key === 'r' ? turned(gesture, shiftKey ? -1 : 1) : gesture,
      editOf: editBy,
      clickOf: () => click,
    });

  return {
    pressBoard(event) {
      const [brush, at] = [useStackSettings.getState(), pointer.placeOf(event)];
      const tool = event.button === 2 ? 'erase' : brush.tool;
      const gesture = gestureAt(level, { ...brush, tool }, at);
      if (!gesture) return false;
      onPress(at);
      const addsByMistake = tool === 'erase' && gesture.is === 'carry' && gesture.from === null;
      if (!addsByMistake) follow(event, gesture, clickOf(level, gesture, tool));
      return true;
    },
    grabPiece(piece, event) {
      const brush = useStackSettings.getState();
      const rotation = piece === brush.piece ? brush.rotation : 0;
      follow(event, carrying(piece, rotation, pointer.placeOf(event)), null);
    },
  };
}

/** The keyboard's place in the field, and in the queue, where it is while the Queue tool is chosen. */
export interface Cursor {
  cell: Cell;
  slot: number;
}

export const boardKeys: KeyNotes = [
  ['Arrows', 'Move the cursor'],
  ['Space', 'Use the tool'],
  ['Shift Arrows', 'Sweep, or carry a piece'],
  ['I O T S Z J L', 'Choose or queue a piece'],
  ['Delete', 'Empty the cell or the place'],
];

export function useStackKeyboard(
  { level, commit, withSymmetry }: StackEditorProps,
  cursor: Cursor,
  setCursor: (cursor: Cursor) => void,
): KeyHandler {
  const brush = useStackSettings();
  const perform = ({ label, level: edited }: Edit): void => commit(label, withSymmetry(edited));

  const begin = (tool: ToolName): Gesture | null =>
    gestureAt(level, { ...brush, tool }, centreOf(cursor.cell));
  function click(tool: ToolName): void {
    const gesture = begin(tool);
    if (gesture) perform(clickOf(level, gesture, tool));
  }

  function inField(press: KeyPress): boolean {
    const piece = press.key.toUpperCase();
    if (isPieceName(piece)) useStackSettings.setState({ piece, colour: piece, rotation: 0 });
    return onCursorKey(press, {
      step(by, isDragging) {
        const cell = shifted(cursor.cell, by);
        if (letterAt(level, cell) === undefined) return;
        const gesture = isDragging ? begin(brush.tool) : null;
        if (gesture) perform(editOf(level, continued(gesture, centreOf(cell))));
        setCursor({ ...cursor, cell });
      },
      apply: () => click(brush.tool),
      remove: () => click('erase'),
    });
  }

  function inQueue({ key, shiftKey: isDragging }: KeyPress): boolean {
    const { queue } = level;
    let { slot } = cursor;
    const arrow = arrowSteps[key];
    const piece = key.toUpperCase();
    if (arrow) {
      const to = slot + arrow[0] + arrow[1];
      const carries = isDragging && slot < queue.length;
      if (to < 0 || to > queue.length - Number(carries)) return true;
      if (carries)
        commit('Reorder queue', queued(unqueued(level, slot), queue[slot] as PieceName, to));
      slot = to;
    } else if (isPieceName(piece)) commit(`Queue ${piece}`, queued(level, piece, slot++));
    else if (key === 'Delete') commit('Remove piece', unqueued(level, slot));
    else if (key === 'Backspace' && slot > 0) commit('Remove piece', unqueued(level, --slot));
    else return false;
    setCursor({ ...cursor, slot });
    return true;
  }

  return brush.tool === 'queue' ? inQueue : inField;
}
