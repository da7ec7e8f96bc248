import { useRef } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { shifted } from '../../../kit/ui/board/cells.ts';
import { arrowSteps, isDeleteKey, isUseKey } from '../../../kit/ui/board/keys.ts';
import type { KeyNotes, KeyPress } from '../../../kit/ui/board/keys.ts';
import { clueAt, isCellOrClue, isOnBoard, type Axis } from '../play/layout.ts';
import { withClue } from './board-edits.ts';
import { continued, editOf, gestureAt, holdsFigure, type Gesture } from './gesture.ts';
import { solutionOf, type TentsEditorProps } from './props.ts';
import { useTentsSettings } from './settings.ts';

export const boardKeys: KeyNotes = [
  ['Arrows', 'Move the cursor, also to the clues'],
  ['Space', 'Use the tool, or hide the clue'],
  ['Shift Arrows', 'Carry a tree or a tent'],
  ['Delete', 'Empty the cell'],
  ['0–9', 'Type a clue'],
];

export const digitKeys = '0 1 2 3 4 5 6 7 8 9';

export function useTentsKeyboard(
  props: TentsEditorProps,
  cursor: Cell,
  setCursor: (cell: Cell) => void,
): (press: KeyPress) => boolean {
  const tool = useTentsSettings((settings) => settings.tool);
  const { level, commit } = props;
  const typing = useRef<{ value: number; mergeKey: string; cursor: Cell } | null>(null);

  function perform(gesture: Gesture): Cell | null {
    const edit = editOf(level, gesture, solutionOf(props));
    commit(edit.label, edit.level);
    return edit.carried?.to ?? null;
  }

  function step(by: Cell, carries: boolean): void {
    const to = shifted(cursor, by);
    if (carries && holdsFigure(level, cursor)) {
      if (isOnBoard(level, to))
        setCursor(perform(continued(gestureAt('tree', cursor), to)) ?? cursor);
    } else if (isCellOrClue(level, to)) setCursor(to);
  }

  /** Goes on to the next clue as soon as no further digit could fit the line. */
  function type(digit: number, axis: Axis, index: number): void {
    // An undo or a fix between two digits begins the number afresh.
    const clue = (axis === 'row' ? level.rowClues : level.colClues)[index];
    const goesOn = typing.current?.cursor === cursor && typing.current.value === clue;
    const earlier = goesOn ? typing.current : null;
    const value = (earlier?.value ?? 0) * 10 + digit;
    const mergeKey = earlier?.mergeKey ?? crypto.randomUUID();
    commit('Type clue', withClue(level, axis, index, value), mergeKey);
    const lineLength = axis === 'row' ? level.grid[0].length : level.grid.length;
    const mayGoOn = value > 0 && value * 10 <= Math.ceil(lineLength / 2);
    typing.current = mayGoOn ? { value, mergeKey, cursor } : null;
    if (!mayGoOn) goToNextClue(axis);
  }

  function goToNextClue(axis: Axis): void {
    const next = shifted(cursor, axis === 'row' ? [1, 0] : [0, 1]);
    const firstOfOtherAxis: Cell =
      axis === 'row' ? [level.grid.length, 0] : [0, level.grid[0].length];
    setCursor(clueAt(level, next) ? next : firstOfOtherAxis);
  }

  return ({ key, shiftKey }) => {
    const clue = clueAt(level, cursor);
    const arrow = arrowSteps[key];
    if (arrow) step(arrow, shiftKey);
    else if (clue && /^\d$/.test(key)) type(Number(key), ...clue);
    else if (clue && key === 'Enter') goToNextClue(clue[0]);
    else if (isUseKey(key)) perform(gestureAt(clue ? 'clue' : tool, cursor));
    else if (isDeleteKey(key)) perform(gestureAt('erase', cursor));
    else return false;
    return true;
  };
}
