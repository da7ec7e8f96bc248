import { useState, type PointerEvent, type RefObject } from 'react';
import type { Cell } from '../../engine/cell.ts';
import { toBoard, trackPointer, type Point } from '../../player/pointer.ts';
import { ArtIcon, TentArt, TreeArt } from '../../player/tents/art.tsx';
import { showCarried } from '../editor/DragBadge.tsx';
import { clueAt, continued, editOf, gestureAt, holdsFigure } from './gesture.ts';
import type { Edit, Gesture, ToolName } from './gesture.ts';
import { solutionOf, type TentsEditorProps } from './props.ts';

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
  tool: ToolName,
  setCursor: (cell: Cell) => void,
): TentsPointer {
  const { level, preview, commit } = props;
  const [landing, setLanding] = useState<Cell | null>(null);
  const solution = solutionOf(props);
  const isOnBoard = ([row, column]: Cell): boolean => level.grid[row]?.[column] !== undefined;

  function cellAt(at: Point): Cell {
    const { x, y } = toBoard(board.current as SVGGElement, at);
    return [Math.floor(y), Math.floor(x)];
  }

  function follow(event: PointerEvent, begun: Gesture): void {
    let gesture = begun;
    let edit: Edit | null = null;
    const beginsOnFigure = begun.start !== null && holdsFigure(level, begun.start);
    const update = (at: Point): Edit => {
      const next = continued(gesture, cellAt(at));
      if (next !== gesture || !edit) edit = editOf(level, (gesture = next), solution);
      return edit;
    };
    const finish = (): void => {
      setLanding(null);
      showCarried(null);
    };
    trackPointer(event, {
      move(at, hasDragged) {
        if (!hasDragged) return;
        const last = edit;
        const now = update(at);
        // A tree that has not left its cell is about to be moved, though a click would remove it.
        if (gesture.trail.length === 1 && beginsOnFigure) return;
        if (now !== last) preview(now.level);
        if (!now.carried) return;
        const { figure, to } = now.carried;
        const offNote = now.level === level ? 'Drop it on an empty cell' : 'Release to remove';
        setLanding(to);
        showCarried({ at, picture: pictures[figure], note: to ? undefined : offNote });
      },
      release(at, hasDragged) {
        finish();
        if (!gesture.start && !hasDragged) return;
        const made = hasDragged ? update(at) : editOf(level, begun, solution);
        commit(made.label, made.level);
        if (made.carried?.to) setCursor(made.carried.to);
      },
      cancel() {
        finish();
        preview(null);
      },
    });
  }

  return {
    landing,
    pressBoard(event) {
      const cell = cellAt({ x: event.clientX, y: event.clientY });
      if (!isOnBoard(cell) && !clueAt(level, cell)) return false;
      setCursor(cell);
      const used = event.button === 2 ? 'erase' : tool;
      if (isOnBoard(cell) || used === 'clue' || used === 'erase') {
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
