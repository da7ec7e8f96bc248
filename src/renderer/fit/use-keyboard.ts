import type { KeyboardEvent } from 'react';
import type { Cell } from '../../engine/cell.ts';
import { seatTurnOf, turnCount } from '../../engine/fit/shape.ts';
import { arrowSteps } from '../../player/cells.ts';
import { turnAfter, type Lying } from '../../player/fit/lying.ts';
import type { Point } from '../../player/pointer.ts';
import { useActions, type Action } from '../actions/action.ts';
import { isInFrame, withoutPiece, withPiece, withTurnedShape } from './cutting.ts';
import { continued, editOf, gestureAt, holding, type Gesture } from './gesture.ts';
import type { FitEditorProps } from './props.ts';
import { useFitSettings, type Knife } from './settings.ts';
import type { Focus } from './use-pointer.ts';

const centreOf = ([row, column]: Cell): Point => ({ x: column + 0.5, y: row + 0.5 });

/** Arrows move the selected piece, or else the cursor; with Shift they drag the tool along. */
export function useFitKeyboard(
  { level, commit }: FitEditorProps,
  cursor: Cell,
  selected: Lying | undefined,
  { setCursor, select }: Focus,
): (event: KeyboardEvent) => void {
  const { tool, knife } = useFitSettings();

  function perform(gesture: Gesture | null, to: Cell, run?: string): void {
    if (!gesture) return;
    const edit = editOf(level, continued(level, gesture, centreOf(to)));
    commit(edit.label, edit.level, run);
  }
  const strokeWith = (used: Knife): Gesture | null =>
    tool === 'arrange' ? null : gestureAt(level, tool, used, centreOf(cursor));

  function step([down, across]: Cell, isDragging: boolean): void {
    const from = selected?.at ?? cursor;
    const to: Cell = [from[0] + down, from[1] + across];
    if (selected) {
      const gesture = holding(tool === 'arrange' ? 'seat' : 'place', selected, centreOf(from));
      perform(gesture, to, `move ${level.id} ${selected.piece.id}`);
    } else if (tool === 'arrange') select(level.pieces.at(0)?.id ?? null);
    else if (isInFrame(level, to)) {
      if (isDragging) perform(strokeWith(knife), to);
      setCursor(to);
    }
  }

  return (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const arrow = arrowSteps[key];
    const isDelete = key === 'Delete' || key === 'Backspace';
    if (arrow) step(arrow, shiftKey);
    else if (key === 'Escape') select(null);
    else if (key === ' ' || key === 'Enter') perform(strokeWith(knife), cursor);
    else if (isDelete && selected && tool === 'cut') {
      commit(`Remove ${selected.piece.id}`, withoutPiece(level, selected.piece.id));
    } else if (isDelete && tool === 'cut') perform(strokeWith('erase'), cursor);
    else return;
    event.preventDefault();
  };
}

/** With Arrange, a turn is how the piece lies at its seat. With Cut, it changes a loose piece. */
export function usePieceActions(
  { level, commit }: FitEditorProps,
  selectable: readonly Lying[],
  selected: Lying | undefined,
  select: Focus['select'],
): void {
  const isArranging = useFitSettings(({ tool }) => tool === 'arrange');
  const piece = selected?.piece;
  const turning = (label: string, key: string, turn: 1 | 4): Action => ({
    id: `piece.turn${turn}`,
    label,
    menu: 'Tools',
    section: 4,
    keys: [key],
    enabled: piece !== undefined && (!isArranging || turnCount(level) > turn),
    run() {
      if (!piece) return;
      if (!isArranging) return commit(label, withTurnedShape(level, piece, turn));
      const next = turnAfter(seatTurnOf(level, piece), turn);
      commit(label, withPiece(level, { ...piece, turn: next }));
    },
  });
  const selecting = (label: string, key: string, by: number): Action => ({
    id: `piece.select${by}`,
    label,
    menu: 'Tools',
    section: 3,
    keys: [key],
    enabled: selectable.length > 0,
    run() {
      const index = selected ? selectable.indexOf(selected) + by : 0;
      select(selectable.at(index % selectable.length)?.piece.id ?? null);
    },
  });
  useActions([
    selecting('Select the previous piece', ',', -1),
    selecting('Select the next piece', '.', 1),
    turning('Turn the piece', 'R', 1),
    turning('Mirror the piece', 'M', 4),
    {
      id: 'piece.pin',
      label: piece?.pinned ? 'Unpin the piece' : 'Pin the piece',
      menu: 'Tools',
      section: 4,
      keys: ['I'],
      enabled: isArranging && piece?.seat !== undefined,
      run: () =>
        piece &&
        commit('Pin piece', withPiece(level, { ...piece, pinned: !piece.pinned || undefined })),
    },
  ]);
}
