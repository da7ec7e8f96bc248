/** Turns a press of the pointer into a gesture, which is previewed as it goes and saved as one edit. */
import { useRef, type PointerEvent, type ReactNode, type RefObject } from 'react';
import { create } from 'zustand';
import type { Cell } from '../../cell.ts';
import type { Level } from '../../level.ts';
import type { KeyPress } from '../board/keys.ts';
import { pointOf, toBoard, trackPointer, type Point } from '../board/pointer.ts';
import type { Edit, EditorProps } from './editor-view.ts';

export interface Badge {
  /** What follows the pointer. */
  picture?: ReactNode;
  /** What letting go would do, when that is not a drop on the board. */
  note?: string;
}

export interface DragEdit<L> extends Edit<L> {
  /** For a gesture that carries something. */
  badge?: Badge;
  /** The cell on which that would land. */
  landing?: Cell | null;
}

interface DragState extends Omit<DragEdit<Level>, 'label' | 'level'> {
  /** Where the pointer is in the window, once it has made a draft. */
  pointer: Point | null;
}

/** Outside React's tree, so that a pointer move redraws only what follows it. */
export const useDrag = create<DragState>(() => ({ pointer: null }));

/** What a kind's gestures mean. A gesture is a value, so its preview and its release cannot differ. */
export interface GestureRules<L, G> {
  /** The gesture once the pointer is at this point of the board; the same one if nothing changes. */
  continued(gesture: G, at: Point): G;
  /** The gesture after a key is pressed in the middle of it. */
  keyed?(gesture: G, press: KeyPress): G;
  /** What letting go would make; `null` while that would still be a click. */
  editOf(gesture: G): DragEdit<L> | null;
  /** What a click makes. */
  clickOf?(gesture: G): Edit<L> | null;
  /** It was let go, and not called off. */
  onRelease?(gesture: G, edit: DragEdit<L> | null): void;
}

type Editing<L extends Level> = Pick<EditorProps<L>, 'preview' | 'commit' | 'abandon'>;

export interface BoardPointer<L> {
  /** For the `Viewport`. */
  ref: RefObject<SVGGElement | null>;
  /** In cells from the board's corner. */
  placeOf(event: PointerEvent): Point;
  /** Follows a press, on the board or on a palette, to its end. */
  follow<G>(event: PointerEvent, begun: G, rules: GestureRules<L, G>): void;
}

export function useBoardPointer<L extends Level>(
  props: Editing<L> & Pick<EditorProps<L>, 'withSymmetry'>,
): BoardPointer<L> {
  const ref = useRef<SVGGElement>(null);
  const { preview, commit, abandon, withSymmetry } = props;
  const editing: Editing<L> = {
    preview: (draft) => preview(draft && withSymmetry(draft)),
    commit: (label, level) => commit(label, withSymmetry(level)),
    abandon,
  };
  return {
    ref,
    placeOf: (event) => toBoard(ref.current as SVGGElement, pointOf(event)),
    follow: (event, begun, rules) =>
      followDrag(event, ref.current as SVGGElement, editing, begun, rules),
  };
}

export function followDrag<L extends Level, G>(
  event: PointerEvent,
  board: SVGGElement,
  { preview, commit, abandon }: Editing<L>,
  begun: G,
  rules: GestureRules<L, G>,
): void {
  let [gesture, pointer] = [begun, pointOf(event)];
  let edit: DragEdit<L> | null = null;
  let previewed = '';

  function advance(next: G): void {
    if (next !== gesture || !edit) edit = rules.editOf((gesture = next));
  }
  function show(next: G): void {
    const before = edit;
    advance(next);
    if (!edit) return;
    useDrag.setState({ pointer, badge: edit.badge, landing: edit.landing });
    if (edit === before) return;
    // Many moves make the level that the last one made, and it is not analysed again.
    const text = JSON.stringify(edit.level);
    if (text === previewed) return;
    previewed = text;
    preview(edit.level);
  }
  const putDown = (): void => useDrag.setState({ pointer: null }, true);
  function cancel(): void {
    putDown();
    preview(null);
    if (edit) abandon(edit.label);
  }

  trackPointer(event, {
    move(at, hasDragged) {
      if (at.x === pointer.x && at.y === pointer.y) return;
      pointer = at;
      if (hasDragged) show(rules.continued(gesture, toBoard(board, at)));
    },
    key(press) {
      const next = rules.keyed?.(gesture, press) ?? gesture;
      if (next !== gesture) show(next);
    },
    release(at, hasDragged) {
      // Every point is off a board that has left the page, and a drop there would remove something.
      if (!board.isConnected) return cancel();
      if (hasDragged) advance(rules.continued(gesture, toBoard(board, at)));
      putDown();
      const made = edit ?? rules.clickOf?.(gesture) ?? null;
      if (made) commit(made.label, made.level);
      rules.onRelease?.(gesture, made);
    },
    cancel,
  });
}
