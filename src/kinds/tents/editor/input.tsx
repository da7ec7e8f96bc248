/** Turns the pointer and the keys into gestures. */
import { useRef, type PointerEvent } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { cellAt, shifted } from '../../../kit/ui/board/cells.ts';
import type { KeyNotes } from '../../../kit/ui/board/keys.ts';
import { onCursorKey, type KeyHandler } from '../../../kit/ui/editor/cursor.ts';
import type { BoardPointer, DragEdit } from '../../../kit/ui/editor/drag.ts';
import type { TentsLevel } from '../level.ts';
import { ArtIcon, TentArt, TreeArt } from '../play/art.tsx';
import { clueAt, isCellOrClue, isOnBoard, type Axis } from '../play/layout.ts';
import { withClue } from './board-edits.ts';
import { continued, editOf, gestureAt, holdsFigure, type Gesture } from './gesture.ts';
import { solutionOf, useTentsSettings, type TentsEditorProps, type ToolName } from './state.ts';

interface TentsPointer {
  pressBoard(event: PointerEvent): boolean;
  grabTool(tool: ToolName, event: PointerEvent): void;
}

const pictures = {
  tree: (
    <ArtIcon size={40}>
      <TreeArt />
    </ArtIcon>
  ),
  tent: (
    <ArtIcon size={40}>
      <TentArt />
    </ArtIcon>
  ),
};

export function tentsPointer(
  props: TentsEditorProps,
  pointer: BoardPointer<TentsLevel>,
  setCursor: (cell: Cell) => void,
): TentsPointer {
  const { level } = props;

  function follow(event: PointerEvent, begun: Gesture): void {
    const solution = solutionOf(props);
    const beginsOnFigure = begun.start !== null && holdsFigure(level, begun.start);
    function editBy(gesture: Gesture): DragEdit<TentsLevel> {
      const { carried, ...edit } = editOf(level, gesture, solution);
      if (!carried) return edit;
      const offNote = edit.level === level ? 'Drop it on an empty cell' : 'Release to remove';
      const badge = { picture: pictures[carried.figure], note: carried.to ? undefined : offNote };
      return { ...edit, badge, landing: carried.to };
    }
    pointer.follow(event, begun, {
      continued: (gesture, at) => continued(gesture, cellAt(at)),
      // A tree that has not left its cell is about to be moved, though a click would remove it.
      editOf: (gesture) => (beginsOnFigure && gesture.trail.length === 1 ? null : editBy(gesture)),
      clickOf: (gesture) => gesture.start && editBy(gesture),
      onRelease: (_, edit) => edit?.landing && setCursor(edit.landing),
    });
  }

  return {
    pressBoard(event) {
      const cell = cellAt(pointer.placeOf(event));
      if (!isCellOrClue(level, cell)) return false;
      setCursor(cell);
      const used = event.button === 2 ? 'erase' : useTentsSettings.getState().tool;
      if (isOnBoard(level, cell) || used === 'clue' || used === 'erase') {
        follow(event, gestureAt(used, cell));
      }
      return true;
    },
    grabTool(grabbed, event) {
      if (grabbed !== 'tree' && grabbed !== 'tent' && grabbed !== 'pair') return;
      follow(event, { tool: grabbed, start: null, trail: [] });
    },
  };
}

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
): KeyHandler {
  const tool = useTentsSettings((settings) => settings.tool);
  const { level, commit } = props;
  const typing = useRef<{ value: number; mergeKey: string; cursor: Cell } | null>(null);

  function perform(gesture: Gesture): Cell | null {
    const edit = editOf(level, gesture, solutionOf(props));
    commit(edit.label, props.withSymmetry(edit.level));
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

  const clue = clueAt(level, cursor);
  return (press) =>
    onCursorKey(press, {
      own({ key }) {
        if (clue && /^\d$/.test(key)) type(Number(key), ...clue);
        else if (clue && key === 'Enter') goToNextClue(clue[0]);
        else return false;
        return true;
      },
      step,
      apply: () => perform(gestureAt(clue ? 'clue' : tool, cursor)),
      remove: () => perform(gestureAt('erase', cursor)),
    });
}
