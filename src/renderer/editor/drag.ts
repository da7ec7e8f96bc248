import type { PointerEvent } from 'react';
import type { Level } from '../../engine/level.ts';
import type { KeyPress } from '../../player/keys.ts';
import {
  cancelGestures,
  pointOf,
  toBoard,
  trackPointer,
  type Point,
} from '../../player/pointer.ts';
import type { Edit, EditorProps } from '../kind-view.ts';
import { callOff, isUnchanged } from '../state/basis.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { useWindow } from '../state/window.ts';
import { showCarried, type Carried } from './DragBadge.tsx';

export interface DragEdit<L> extends Edit<L> {
  /** What follows the pointer, when something is carried. */
  badge?: Omit<Carried, 'at'>;
}

/** What a press means to a kind. An edit that keeps its `level` is not analysed again. */
export interface Drag<L> {
  /** The edit if the pointer were let go at this point of the board; none while it is a click. */
  to(at: Point): DragEdit<L> | null;
  key?(press: KeyPress): DragEdit<L> | null;
  /** It was let go before it had made an edit. */
  click(): void;
  /** It is over: saved, or else called off. */
  end?(isSaved: boolean): void;
}

// A gesture is about the level and the view in which it began.
useCatalogue.subscribe((now, before) => {
  if (levelOf(now) !== levelOf(before)) cancelGestures();
});
useWindow.subscribe((now, before) => {
  if (now.view !== before.view) cancelGestures();
});

/** Previews a drag as it goes, and saves it as one edit when it is let go. */
export function followDrag<L extends Level>(
  event: PointerEvent,
  board: SVGGElement,
  { level, preview, commit }: Pick<EditorProps<L>, 'level' | 'preview' | 'commit'>,
  drag: Drag<L>,
): void {
  let pointer = pointOf(event);
  let edit: DragEdit<L> | null = null;
  function show(next: DragEdit<L> | null | undefined): void {
    if (!next) return;
    if (next.level !== edit?.level) preview(next.level);
    edit = next;
    showCarried(next.badge ? { at: pointer, ...next.badge } : null);
  }
  function cancel(): void {
    showCarried(null);
    preview(null);
    drag.end?.(false);
    if (edit && !isUnchanged(level)) callOff(edit.label, 'level');
  }
  trackPointer(event, {
    move(at, hasDragged) {
      pointer = at;
      if (hasDragged) show(drag.to(toBoard(board, at)));
    },
    key: (press) => show(drag.key?.(press)),
    release(at, hasDragged) {
      // Every point is off a board that has left the page, and a drop there would remove something.
      if (!board.isConnected) return cancel();
      showCarried(null);
      if (hasDragged) edit = drag.to(toBoard(board, at));
      if (edit) commit(edit.label, edit.level);
      else drag.click();
      drag.end?.(true);
    },
    cancel,
  });
}
