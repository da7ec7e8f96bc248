import { keyOf } from '../board/keys.ts';

type KeyEvent = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
> &
  Partial<Pick<KeyboardEvent, 'getModifierState'>>;

const isOnMac = globalThis.navigator?.userAgent.includes('Mac') ?? false;

/** A key press as a shortcut, such as `Mod+Shift+Z`; `null` when it can be none. */
export function keysOf(press: KeyEvent, isMac = isOnMac): string | null {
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

/** Whether a text field uses a key press itself. On macOS, Control with a letter moves its caret. */
export function isForTextField(press: KeyEvent, isMac = isOnMac): boolean {
  const key = keyOf(press);
  const hasMod = isMac ? press.metaKey : press.ctrlKey && !press.getModifierState?.('AltGraph');
  return hasMod ? /^([acvxyz]|Backspace|Delete|Home|End|Arrow.*)$/.test(key) : !/^F\d+$/.test(key);
}

const signs: Record<string, string> = {
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
  Plus: '+',
  Escape: 'Esc',
  Mod: 'Ctrl',
};
const macSigns: Record<string, string> = { ...signs, Mod: '⌘', Alt: '⌥', Shift: '⇧' };

export function keysLabel(keys: string, isMac = isOnMac): string {
  return keys
    .split('+')
    .map((part) => (isMac ? macSigns : signs)[part] ?? part)
    .join(isMac ? '' : ' ');
}

/** Native menus know only the keys of a US keyboard. */
export function acceleratorOf(keys: string): string | undefined {
  return /^[!-~]+$/.test(keys) ? keys.replace('Mod', 'CmdOrCtrl') : undefined;
}
