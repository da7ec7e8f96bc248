import { keyOf } from '../board/keys.ts';

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
> &
  Partial<Pick<KeyboardEvent, 'getModifierState'>>;

export const isMac = globalThis.navigator?.userAgent.includes('Mac') ?? false;

/** A key press as a shortcut, such as `Mod+Shift+Z`; `null` when it can be none. */
export function keysOf(press: KeyPress): string | null {
  if (/^(Shift|Control|Alt|AltGraph|Meta|Dead|CapsLock|Unidentified)$/.test(press.key)) return null;
  if (isMac ? press.ctrlKey : press.metaKey) return null;
  const key = keyOf(press)
    .replace(/^[a-z]$/, (letter) => letter.toUpperCase())
    .replace('Arrow', '');
  // Layouts differ in which digits and signs need Shift or AltGr, so those only count for letters and named keys.
  const isNamed = /^[A-Z]/.test(key);
  const typesSign = !isNamed && (isMac ? press.altKey : press.getModifierState?.('AltGraph'));
  const parts = [
    (isMac ? press.metaKey : press.ctrlKey && !typesSign) && 'Mod',
    press.altKey && !typesSign && 'Alt',
    press.shiftKey && isNamed && 'Shift',
    key.replace('+', 'Plus').replace(' ', 'Space'),
  ];
  return parts.filter(Boolean).join('+');
}

const signs: Record<string, string> = {
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Plus: '+',
  Escape: 'Esc',
  ...(isMac ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
};

export function keysLabel(keys: string): string {
  return keys
    .split('+')
    .map((part) => signs[part] ?? part)
    .join(isMac ? '' : ' ');
}

/** Native menus know only the keys of a US keyboard. */
export function acceleratorOf(keys: string): string | undefined {
  return /^[!-~]+$/.test(keys) ? keys.replace('Mod', 'CmdOrCtrl') : undefined;
}
