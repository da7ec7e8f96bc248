/** The window's own items, followed in each menu by those that the platform expects. */
import type { MenuItemConstructorOptions as NativeItem } from 'electron';
import type { InputOf } from '../../ipc/contract.ts';
import type { MenuItem } from '../../ipc/window.ts';
import { menuNames, type MenuName } from '../../kit/words.ts';

const separator: NativeItem = { type: 'separator' };
/** The keys that a text field on macOS uses together with Command. */
const textKey = /^CmdOrCtrl\+(Shift\+)?([ACVXZ]|Backspace|Delete|Up|Down|Left|Right)$/;

export function menuTemplate(
  menus: InputOf<'menu.set'>,
  platform: NodeJS.Platform,
  choose: (id: string) => void,
): NativeItem[] {
  const isMac = platform === 'darwin';
  const standard = standardItems(isMac);
  const template = menuNames.flatMap((name): NativeItem[] => {
    const own = (menus[name] ?? []).map((item) => nativeItem(item, isMac, choose));
    const usual = standard[name] ?? [];
    const submenu = [...own, ...(own.length > 0 && usual.length > 0 ? [separator] : []), ...usual];
    if (submenu.length === 0) return [];
    return [name === 'Help' ? { label: name, role: 'help', submenu } : { label: name, submenu }];
  });
  if (!isMac) return template;
  return [{ role: 'appMenu' }, ...template.toSpliced(-1, 0, { role: 'windowMenu' })];
}

function standardItems(isMac: boolean): Partial<Record<MenuName, NativeItem[]>> {
  const textItems: NativeItem[] = [
    { role: 'undo', label: 'Undo typing' },
    { role: 'redo', label: 'Redo typing' },
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ];
  return {
    File: [{ role: isMac ? 'close' : 'quit' }],
    // Only on macOS do text fields get these keys through the menu.
    Edit: isMac ? textItems : [],
    View: [{ role: 'togglefullscreen' }],
    Help: [{ role: 'about', label: 'About Levelproof' }],
  };
}

function nativeItem(item: MenuItem, isMac: boolean, choose: (id: string) => void): NativeItem {
  if (item === 'separator') return separator;
  const { id, label, shortcut = '', enabled, checked } = item;
  // macOS registers every accelerator, and so would take typing away from a text field.
  const isShown = isMac
    ? shortcut.startsWith('CmdOrCtrl+') && !textKey.test(shortcut)
    : shortcut !== '';
  return {
    id,
    // A single ampersand would mark an access key, and vanish from a pack's name.
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    ...(isShown ? { accelerator: shortcut, registerAccelerator: false } : {}),
    // The window has seen such a key first, and left it alone, as in a dialog.
    click: (_item, _window, event) => void (event?.triggeredByAccelerator || choose(id)),
  };
}
