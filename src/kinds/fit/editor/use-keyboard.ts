import type { Cell } from '../../../kit/cell.ts';
import { centreOf, shifted } from '../../../kit/ui/board/cells.ts';
import { arrowSteps, isDeleteKey, isUseKey } from '../../../kit/ui/board/keys.ts';
import type { KeyNotes, KeyPress } from '../../../kit/ui/board/keys.ts';
import type { PlacedPiece } from '../play/placed-pieces.ts';
import { isInFrame, withoutPiece } from './board-edits.ts';
import { continued, editOf, gestureAt, holding, type Gesture } from './gesture.ts';
import type { FitEditorProps } from './props.ts';
import { useFitSettings, type Knife } from './settings.ts';
import type { Focus } from './use-pointer.ts';

export const boardKeys: KeyNotes = [
  ['Arrows', 'Move the piece or the cursor'],
  ['Space', 'Use the tool'],
  ['Shift Arrows', 'Drag the tool along'],
  ['Delete', 'Remove the cell or the loose piece'],
  ['Esc', 'Select no piece'],
];

export function useFitKeyboard(
  { level, commit }: FitEditorProps,
  cursor: Cell,
  selected: PlacedPiece | undefined,
  { setCursor, select }: Focus,
): (press: KeyPress) => boolean {
  const { tool, knife } = useFitSettings();

  function perform(gesture: Gesture | null, to: Cell, mergeKey?: string): void {
    if (!gesture) return;
    const edit = editOf(level, continued(level, gesture, centreOf(to)));
    commit(edit.label, edit.level, mergeKey);
  }
  const strokeWith = (used: Knife): Gesture | null =>
    tool === 'arrange' ? null : gestureAt(level, tool, used, centreOf(cursor));

  function step(by: Cell, isDragging: boolean): void {
    const from = selected?.at ?? cursor;
    const to = shifted(from, by);
    if (selected) {
      const gesture = holding(tool === 'arrange' ? 'seat' : 'place', selected, centreOf(from));
      perform(gesture, to, `move ${level.id} ${selected.piece.id}`);
    } else if (tool === 'arrange') select(level.pieces.at(0)?.id ?? null);
    else if (isInFrame(level, to)) {
      if (isDragging) perform(strokeWith(knife), to);
      setCursor(to);
    }
  }

  return ({ key, shiftKey }) => {
    const arrow = arrowSteps[key];
    const isDelete = isDeleteKey(key);
    if (arrow) step(arrow, shiftKey);
    else if (key === 'Escape') select(null);
    else if (isUseKey(key)) perform(strokeWith(knife), cursor);
    else if (isDelete && selected && tool === 'cut') {
      commit(`Remove ${selected.piece.id}`, withoutPiece(level, selected.piece.id));
    } else if (isDelete && tool === 'cut') perform(strokeWith('erase'), cursor);
    else return false;
    return true;
  };
}
