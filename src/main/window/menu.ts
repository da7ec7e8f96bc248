import { Menu } from 'electron';
import type { InputOf } from '../../ipc/contract.ts';
import { menuTemplate } from './menu-template.ts';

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
    const menu =
      built.get(shape) ?? Menu.buildFromTemplate(menuTemplate(menus, process.platform, choose));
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
