import type { Cell } from '../../cell.ts';

/** A key as boards read it: the same on every layout, and with Caps Lock on or off. */
export interface KeyPress {
  /** A letter in lower case, a digit, a sign, or a name such as `ArrowUp`. */
  key: string;
  shiftKey: boolean;
}

/** Keys that a board always has, and what they do, for the shortcut sheet. */
export type KeyNotes = readonly (readonly [keys: string, effect: string])[];

const signAt: Readonly<Record<string, string | undefined>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};
const lastLatinLetter = '\u024f';

/** Where a key's own sign is not Latin, or not its digit, its place on the keyboard stands in. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (/^Digit\d$/.test(code) && !/^[+=\-[\]]$/.test(key)) return code.slice(-1);
  if (key.length > 1) return key;
  if (/^Key[A-Z]$/.test(code) && key > '~') return code.slice(-1).toLowerCase();
  return key > lastLatinLetter ? (signAt[code] ?? key) : key;
}

export function pressOf(event: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): KeyPress {
  return { key: keyOf(event), shiftKey: event.shiftKey };
}

export const isUseKey = (key: string): boolean => key === ' ' || key === 'Enter';
export const isDeleteKey = (key: string): boolean => key === 'Delete' || key === 'Backspace';

export const arrowSteps: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
