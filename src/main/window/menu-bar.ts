import { Menu } from 'electron';
import type { InputOf } from '../../ipc/contract.ts';
import { menuTemplate } from './menu.ts';

/** Shows the standard menus, and gives back a function that adds the window's own. */
export function menuBar(choose: (id: string) => void): (menus: InputOf<'menu.set'>) => null {
  let shown: string | undefined;
  const show = (menus: InputOf<'menu.set'>): null => {
    // Replacing the menu bar closes a menu that is open.
    if (JSON.stringify(menus) === shown) return null;
    const template = menuTemplate(menus, process.platform === 'darwin', choose);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    shown = JSON.stringify(menus);
    return null;
  };
  show({});
  return show;
}
