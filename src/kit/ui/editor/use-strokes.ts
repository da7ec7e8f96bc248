/** Applies a tool to the strokes of the pointer and the keys, each as one undo step. */
import type { PointerEvent } from 'react';
import { sameCell, type Cell } from '../../cell.ts';
import { strokeThrough, type Stroke } from '../../controls.ts';
import { attempt, InputError } from '../../errors.ts';
import type { GridSize } from '../../grid.ts';
import type { Level } from '../../level.ts';
import { strokeFrom, strokeTo } from '../art/strokes.ts';
import { cellAt } from '../board/cells.ts';
import { useBoardPointer, type BoardPointer, type DragEdit } from './drag.ts';
import type { EditorProps } from './editor-view.ts';
import type { StrokeTool } from './own-tools.tsx';

type Editing = 'level' | 'preview' | 'commit' | 'abandon' | 'withSymmetry' | 'tell';

interface Strokes<L extends Level> extends Pick<BoardPointer<L>, 'ref' | 'placeOf'> {
  follow(event: PointerEvent, tool: StrokeTool<L>): void;
  draw(tool: StrokeTool<L>, cells: Cell[]): void;
}

export function useStrokes<L extends Level>(
  props: Pick<EditorProps<L>, Editing>,
  size: GridSize,
): Strokes<L> {
  const { level, commit, withSymmetry, tell } = props;
  const pointer = useBoardPointer(props);

  /** A stroke that is refused leaves the level as it is, and says why. */
  function editOf(tool: StrokeTool<L>, stroke: Stroke): DragEdit<L> & { refusal?: string } {
    const edited = attempt(() => tool.edit(level, stroke));
    return edited instanceof InputError
      ? { label: tool.label, level, refusal: edited.message, badge: { note: edited.message } }
      : { label: tool.label, level: edited };
  }

  function changeOf(tool: StrokeTool<L>, stroke: Stroke): DragEdit<L> | null {
    const edit = editOf(tool, stroke);
    if (edit.refusal) tell(edit.refusal);
    return JSON.stringify(edit.level) === JSON.stringify(level) ? null : edit;
  }

  return {
    ref: pointer.ref,
    placeOf: pointer.placeOf,
    follow: (event, tool) =>
      pointer.follow(event, strokeFrom(pointer.placeOf(event)), {
        continued: (stroke, at) =>
          tool.isByCells && sameCell(cellAt(at), cellAt(stroke.to))
            ? stroke
            : strokeTo(stroke, at, size),
        editOf: (stroke) => editOf(tool, stroke),
        clickOf: (stroke) => changeOf(tool, stroke),
      }),
    draw(tool, cells) {
      const edit = changeOf(tool, strokeThrough(cells));
      if (edit) commit(edit.label, withSymmetry(edit.level));
    },
  };
}
