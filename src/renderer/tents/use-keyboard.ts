import { useRef, type KeyboardEvent } from 'react';
import type { Cell } from '../../engine/cell.ts';
import { arrowSteps } from '../../player/cells.ts';
import { withClue } from './board-edits.ts';
import type { Axis } from './drawing.ts';
import { clueAt, continued, editOf, gestureAt, holdsFigure } from './gesture.ts';
import type { Gesture, ToolName } from './gesture.ts';
import { shifted } from './pairing.ts';
import { solutionOf, type TentsEditorProps } from './props.ts';

export const digitKeys = '0 1 2 3 4 5 6 7 8 9';

/** Arrows move the cursor, with Shift a tree or tent too; Space uses the tool; digits type a clue. */
export function useTentsKeyboard(
  props: TentsEditorProps,
  tool: ToolName,
  cursor: Cell,
  setCursor: (cell: Cell) => void,
): (event: KeyboardEvent) => void {
  const { level, commit } = props;
  const typing = useRef<{ value: number; run: string; cursor: Cell } | null>(null);
  const isOnBoard = ([row, column]: Cell): boolean => level.grid[row]?.[column] !== undefined;

  function perform(gesture: Gesture): Cell | null {
    const edit = editOf(level, gesture, solutionOf(props));
    commit(edit.label, edit.level);
    return edit.carried?.to ?? null;
  }

  function step(by: Cell, carries: boolean): void {
    const to = shifted(cursor, by);
    if (carries && holdsFigure(level, cursor)) {
      if (isOnBoard(to)) setCursor(perform(continued(gestureAt('tree', cursor), to)) ?? cursor);
    } else if (isOnBoard(to) || clueAt(level, to)) setCursor(to);
  }

  /** Goes on to the next clue as soon as no further digit could fit the line. */
  function type(digit: number, axis: Axis, index: number): void {
    const earlier = typing.current?.cursor === cursor ? typing.current : null;
    const value = (earlier?.value ?? 0) * 10 + digit;
    const run = earlier?.run ?? crypto.randomUUID();
    commit('Type clue', withClue(level, axis, index, value), run);
    const lineLength = axis === 'row' ? level.grid[0].length : level.grid.length;
    const mayGoOn = value > 0 && value * 10 <= Math.ceil(lineLength / 2);
    typing.current = mayGoOn ? { value, run, cursor } : null;
    if (!mayGoOn) goToNextClue(axis);
  }

  function goToNextClue(axis: Axis): void {
    const next = shifted(cursor, axis === 'row' ? [1, 0] : [0, 1]);
    const firstOfOtherAxis: Cell =
      axis === 'row' ? [level.grid.length, 0] : [0, level.grid[0].length];
    setCursor(clueAt(level, next) ? next : firstOfOtherAxis);
  }

  return (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const clue = clueAt(level, cursor);
    const arrow = arrowSteps[key];
    if (arrow) step(arrow, shiftKey);
    else if (clue && /^\d$/.test(key)) type(Number(key), ...clue);
    else if (clue && key === 'Enter') goToNextClue(clue[0]);
    else if (key === ' ' || key === 'Enter') perform(gestureAt(clue ? 'clue' : tool, cursor));
    else if (key === 'Delete' || key === 'Backspace') perform(gestureAt('erase', cursor));
    else return;
    event.preventDefault();
  };
}
