/** The keyboard's place on a board, and the keys that every editor has there. */
import { useState } from 'react';
import type { Cell } from '../../cell.ts';
import { arrowSteps, isDeleteKey, isUseKey, type KeyPress } from '../board/keys.ts';

/** The cursor is in the corner while the board has shrunk from under it. */
export function useCursor(isOnBoard: (cell: Cell) => boolean): [Cell, (cell: Cell) => void] {
  const [last, setCursor] = useState<Cell>([0, 0]);
  return [isOnBoard(last) ? last : [0, 0], setCursor];
}

interface CursorKeys {
  /** A kind's own keys come first. It gives true for one that it uses. */
  own?(press: KeyPress): boolean;
  /** An arrow. With Shift, it drags the tool or carries what is there. */
  step(by: Cell, isDragging: boolean): void;
  /** Space or Enter. */
  apply(): void;
  /** Delete or Backspace. Without it, they stay shortcuts. */
  remove?(): void;
}

export function onCursorKey(press: KeyPress, { own, step, apply, remove }: CursorKeys): boolean {
  const { key, shiftKey } = press;
  const arrow = arrowSteps[key];
  if (own?.(press)) return true;
  if (arrow) step(arrow, shiftKey);
  else if (isUseKey(key)) apply();
  else if (isDeleteKey(key) && remove) remove();
  else return false;
  return true;
}

/** Gives true for a key that it uses. */
export type KeyHandler = (press: KeyPress) => boolean;
