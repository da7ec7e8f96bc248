import { useState, type PointerEvent, type RefObject } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { cellAt } from '../../../kit/ui/board/cells.ts';
import { pointOf, toBoard } from '../../../kit/ui/board/pointer.ts';
import { followDrag } from '../../../kit/ui/editor/drag.ts';
import { ArtIcon, TentArt, TreeArt } from '../play/art.tsx';
import { isCellOrClue, isOnBoard } from '../play/layout.ts';
import { continued, editOf, gestureAt, holdsFigure, type Gesture } from './gesture.ts';
import { solutionOf, type TentsEditorProps } from './props.ts';
import { useTentsSettings, type ToolName } from './settings.ts';

interface TentsPointer {
  /** The cell on which the carried tree or tent would land. */
  landing: Cell | null;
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

/** Turns pointer presses on the board and on the palette into gestures. */
export function useTentsPointer(
  props: TentsEditorProps,
  board: RefObject<SVGGElement | null>,
  setCursor: (cell: Cell) => void,
): TentsPointer {
  const { level, commit } = props;
  const tool = useTentsSettings((settings) => settings.tool);
  const [landing, setLanding] = useState<Cell | null>(null);
  const solution = solutionOf(props);

  function follow(event: PointerEvent, begun: Gesture): void {
    let gesture = begun;
    let edit = begun.start && editOf(level, begun, solution);
    const beginsOnFigure = begun.start !== null && holdsFigure(level, begun.start);
    followDrag(event, board.current as SVGGElement, props, {
      to(at) {
        const next = continued(gesture, cellAt(at));
        if (next !== gesture || !edit) edit = editOf(level, (gesture = next), solution);
        // A tree that has not left its cell is about to be moved, though a click would remove it.
        if (gesture.trail.length === 1 && beginsOnFigure) return null;
        if (!edit.carried) return edit;
        const { figure, to } = edit.carried;
        const offNote = edit.level === level ? 'Drop it on an empty cell' : 'Release to remove';
        setLanding(to);
        return { ...edit, badge: { picture: pictures[figure], note: to ? undefined : offNote } };
      },
      click: () => edit && commit(edit.label, edit.level),
      end(isSaved) {
        setLanding(null);
        if (isSaved && edit?.carried?.to) setCursor(edit.carried.to);
      },
    });
  }

  return {
    landing,
    pressBoard(event) {
      const cell = cellAt(toBoard(board.current as SVGGElement, pointOf(event)));
      if (!isCellOrClue(level, cell)) return false;
      setCursor(cell);
      const used = event.button === 2 ? 'erase' : tool;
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
