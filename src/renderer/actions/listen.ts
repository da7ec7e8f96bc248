/** Connects the declared actions to the keyboard and to the native menu. */
import type { MenuItem } from '../../ipc/window.ts';
import { allActions, runAction, useActionsLook } from '../../kit/ui/actions/action.ts';
import { acceleratorOf, isForTextField, keysOf } from '../../kit/ui/actions/keys.ts';
import { keyOf } from '../../kit/ui/board/keys.ts';
import { cancelGestures } from '../../kit/ui/board/pointer.ts';
import type { MenuName } from '../../kit/words.ts';
import { call, listen } from '../bridge.ts';

export function listenForActions(): void {
  // Lists search by typed letters and would swallow the key, so listen before they do.
  window.addEventListener('keydown', runShortcut, { capture: true });
  listen('menu.chosen', ({ id }) => {
    // A drag holds the keys and the pointer, but the native menu can still be reached.
    cancelGestures();
    runAction(id);
  });
  useActionsLook.subscribe((now, before) => {
    if (now.look !== before.look) void call('menu.set', nativeMenu());
  });
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches('input:not([type=range]), textarea');
}

function runShortcut(event: KeyboardEvent): void {
  if (belongsToTarget(event)) return;
  const pressed = keysOf(event);
  const action = allActions().find(
    ({ keys, enabled }) => enabled !== false && keys?.some((each) => each === pressed),
  );
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  void action.run();
}

/** A board claims plain keys by listing them in `data-own-keys`; a drag claims them all. */
function belongsToTarget(event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey } = event;
  const key = keyOf(event);
  if (document.body.dataset.dragging !== undefined) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=menu]')) return true;
  const hasMod = ctrlKey || metaKey;
  // The game in the preview has its own undo and letters.
  if (target.closest('.game-play') && (!hasMod || key === 'z' || key === 'y')) return true;
  if (isTextField(target)) return isForTextField(event);
  const ownKeys = target.closest<HTMLElement>('[data-own-keys]')?.dataset.ownKeys;
  return !hasMod && (ownKeys?.split(' ').includes(key) ?? false);
}

function nativeMenu(): Partial<Record<MenuName, MenuItem[]>> {
  const menus: Partial<Record<MenuName, MenuItem[]>> = {};
  const lastSection = new Map<MenuName, number>();
  for (const {
    id,
    label,
    menuLabel = label,
    menu,
    section,
    keys,
    enabled = true,
    checked,
  } of allActions()) {
    const items = (menus[menu] ??= []);
    if ((lastSection.get(menu) ?? section) !== section) items.push('separator');
    lastSection.set(menu, section);
    const shortcut = keys && acceleratorOf(keys[0]);
    items.push({ id, label: menuLabel.slice(0, 200), enabled, checked, shortcut });
  }
  return menus;
}
