import type { PointerEvent, ReactNode } from 'react';
import { create } from 'zustand';
import type { Level } from '../../level.ts';
import type { KeyPress } from '../board/keys.ts';
import { pointOf, toBoard, trackPointer, type Point } from '../board/pointer.ts';
import type { Edit, EditorProps } from './editor-view.ts';

export interface Carried {
  at: Point;
  /** What follows the pointer. */
  picture?: ReactNode;
  /** What letting go would do, when that is not a drop on the board. */
  note?: string;
}

interface DragState {
  /** Whether the pointer is down, and has made a draft. */
  isDrafting: boolean;
  carried: Carried | null;
}

const atRest: DragState = { isDrafting: false, carried: null };

/** Outside React's tree, so that a pointer move redraws only what follows it. */
export const useDrag = create<DragState>(() => atRest);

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

/** Previews a drag as it goes, and saves it as one edit when it is let go. */
export function followDrag<L extends Level>(
  event: PointerEvent,
  board: SVGGElement,
  { preview, commit, abandon }: Pick<EditorProps<L>, 'preview' | 'commit' | 'abandon'>,
  drag: Drag<L>,
): void {
  let pointer = pointOf(event);
  let edit: DragEdit<L> | null = null;
  function show(next: DragEdit<L> | null | undefined): void {
    if (!next) return;
    const carried = next.badge ? { at: pointer, ...next.badge } : null;
    useDrag.setState({ isDrafting: true, carried });
    if (next.level !== edit?.level) preview(next.level);
    edit = next;
  }
  function cancel(): void {
    useDrag.setState(atRest);
    preview(null);
    drag.end?.(false);
    if (edit) abandon(edit.label);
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
      useDrag.setState(atRest);
      if (hasDragged) edit = drag.to(toBoard(board, at));
      if (edit) commit(edit.label, edit.level);
      else drag.click();
      drag.end?.(true);
    },
    cancel,
  });
}
