import { Menu, type MenuItemConstructorOptions as NativeItem } from 'electron';
import type { InputOf } from '../../ipc/contract.ts';
import type { MenuItem } from '../../ipc/window.ts';
import { menuNames, type MenuName } from '../../kit/words.ts';

const separator: NativeItem = { type: 'separator' };

/**
 * Shows the standard menus, and gives back a function that adds the window's own.
 * Electron never frees a menu that it has shown, so each set of items is built once and used again.
 */
export function menuBar(choose: (id: string) => void): (menus: InputOf<'menu.set'>) => null {
  const built = new Map<string, Menu>();
  const show = (menus: InputOf<'menu.set'>): null => {
    const shape = JSON.stringify(menus, (name, value: unknown) =>
      name === 'enabled' || name === 'checked' ? null : value,
    );
    const isMac = process.platform === 'darwin';
    const menu = built.get(shape) ?? Menu.buildFromTemplate(menuTemplate(menus, isMac, choose));
    built.set(shape, menu);
    for (const item of Object.values(menus).flat()) {
      if (item === 'separator') continue;
      const { id, enabled, checked = false } = item;
      Object.assign(menu.getMenuItemById(id) ?? {}, { enabled, checked });
    }
    // Setting it again would close a menu that is open.
    if (Menu.getApplicationMenu() !== menu) Menu.setApplicationMenu(menu);
    return null;
  };
  show({});
  return show;
}

function standardItems(isMac: boolean): Partial<Record<MenuName, NativeItem[]>> {
  return {
    File: [{ role: isMac ? 'close' : 'quit' }],
    // Only on macOS do text fields get these keys through the menu.
    Edit: isMac
      ? [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]
      : [],
    View: [{ role: 'togglefullscreen' }],
    Help: [{ role: 'about', label: 'About Levelproof' }],
  };
}

/** The window's own items, followed in each menu by those that the platform expects. */
function menuTemplate(
  menus: InputOf<'menu.set'>,
  isMac: boolean,
  choose: (id: string) => void,
): NativeItem[] {
  const standard = standardItems(isMac);
  const template = menuNames.flatMap((name): NativeItem[] => {
    const own = (menus[name] ?? []).map((item) => nativeItem(item, choose));
    const usual = standard[name] ?? [];
    const submenu = [...own, ...(own.length > 0 && usual.length > 0 ? [separator] : []), ...usual];
    if (submenu.length === 0) return [];
    return [name === 'Help' ? { label: name, role: 'help', submenu } : { label: name, submenu }];
  });
  if (!isMac) return template;
  return [{ role: 'appMenu' }, ...template.toSpliced(-1, 0, { role: 'windowMenu' })];
}

function nativeItem(item: MenuItem, choose: (id: string) => void): NativeItem {
  if (item === 'separator') return separator;
  const { id, label, shortcut, enabled, checked } = item;
  return {
    id,
    // A single ampersand would mark an access key, and vanish from a pack's name.
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    ...(shortcut ? { accelerator: shortcut, registerAccelerator: false } : {}),
    click: () => choose(id),
  };
}
