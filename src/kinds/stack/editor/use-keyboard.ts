import type { Cell } from '../../../kit/cell.ts';
import { centreOf, shifted } from '../../../kit/ui/board/cells.ts';
import { arrowSteps, isDeleteKey, isUseKey } from '../../../kit/ui/board/keys.ts';
import type { KeyNotes, KeyPress } from '../../../kit/ui/board/keys.ts';
import { isPieceName, type PieceName } from '../pieces.ts';
import { letterAt, queued, unqueued } from './board-edits.ts';
import { clickOf, continued, editOf, gestureAt, type Edit } from './gesture.ts';
import type { StackEditorProps } from './props.ts';
import { useStackSettings, type ToolName } from './settings.ts';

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
  { level, commit }: StackEditorProps,
  cursor: Cursor,
  setCursor: (cursor: Cursor) => void,
): (press: KeyPress) => boolean {
  const brush = useStackSettings();
  const perform = ({ label, level: edited }: Edit): void => commit(label, edited);

  function inField(key: string, isDragging: boolean): boolean {
    const begin = (tool: ToolName): ReturnType<typeof gestureAt> =>
      gestureAt(level, { ...brush, tool }, centreOf(cursor.cell));
    const arrow = arrowSteps[key];
    if (arrow) {
      const cell = shifted(cursor.cell, arrow);
      if (letterAt(level, cell) === undefined) return true;
      const gesture = isDragging ? begin(brush.tool) : null;
      if (gesture) perform(editOf(level, continued(gesture, centreOf(cell))));
      setCursor({ ...cursor, cell });
      return true;
    }
    const piece = key.toUpperCase();
    if (isPieceName(piece)) useStackSettings.setState({ piece, colour: piece, rotation: 0 });
    if (!isUseKey(key) && !isDeleteKey(key)) return false;
    const tool = isUseKey(key) ? brush.tool : 'erase';
    const gesture = begin(tool);
    if (gesture) perform(clickOf(level, gesture, tool));
    return true;
  }

  function inQueue(key: string, isDragging: boolean): boolean {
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

  return ({ key, shiftKey }) => (brush.tool === 'queue' ? inQueue : inField)(key, shiftKey);
}
