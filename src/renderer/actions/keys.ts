type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export const isMac = globalThis.navigator?.userAgent.includes('Mac') ?? false;

export function matchesKeys(keys: string, press: KeyPress): boolean {
  const parts = keys.split('+');
  const key = parts[parts.length - 1].replace('Plus', '+');
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other || mod !== parts.includes('Mod') || press.altKey !== parts.includes('Alt'))
    return false;
  // Some layouts need Shift for digits and signs, so it only tells letters and named keys apart.
  if (/^[A-Z]/.test(key) && press.shiftKey !== parts.includes('Shift')) return false;
  return keyOf(press) === key;
}

function keyOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // Where a key's own sign is not Latin, or not its digit, its place on the keyboard stands in.
  if (/^Digit\d$/.test(code) && !/^[+=\-[\]]$/.test(key)) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && key.length === 1 && key > '~') return code.slice(-1);
  return key.replace('Arrow', '');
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

export function acceleratorOf(keys: string): string {
  return keys.replace('Mod', 'CmdOrCtrl');
}
