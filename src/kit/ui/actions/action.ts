/** An action is declared once, and so is in the menu, in the command palette and on its keys. */
import { useEffect, useId } from 'react';
import { create } from 'zustand';
import type { MenuName } from '../../words.ts';

export interface Action {
  id: string;
  label: string;
  /** For a label that changes with every edit, which would have the native menu built again. */
  menuLabel?: string;
  menu: MenuName;
  /** A menu sorts its sections by this number, and draws a line between them. */
  section: number;
  /** Such as `Mod+Shift+Z`, where `Mod` is Ctrl, or Command on macOS. The first is the one shown. */
  keys?: string[];
  enabled?: boolean;
  checked?: boolean;
  run(): unknown;
}

/** The user's own keys, by action id. An empty text leaves an action with none. */
let shortcuts: Readonly<Record<string, string>> = {};
const offered = new Map<string, readonly Action[]>();

/** Changes only when something that menus show has changed. */
export const useActionsLook = create<{ look: string; actions: Action[] }>(() => ({
  look: '',
  actions: [],
}));

/** Of two actions with one id, the one that came later stands in for the other. */
export function allActions(): Action[] {
  const byId = new Map([...offered.values()].flat().map((action) => [action.id, action]));
  const rebound = (action: Action): Action => {
    if (!Object.hasOwn(shortcuts, action.id)) return action;
    return { ...action, keys: shortcuts[action.id] === '' ? undefined : [shortcuts[action.id]] };
  };
  return [...byId.values()].map(rebound).sort((a, b) => a.section - b.section);
}

export function runAction(id: string): void {
  const action = allActions().find((candidate) => candidate.id === id);
  if (action && action.enabled !== false) void action.run();
}

export function useIsEnabled(id: string): boolean {
  return useActionsLook(({ actions }) =>
    actions.some((each) => each.id === id && each.enabled !== false),
  );
}

/** The keys to show beside a control that runs the action. */
export function useKeys(id: string | undefined): string | undefined {
  return useActionsLook(({ actions }) => actions.find((each) => each.id === id)?.keys?.[0]);
}

/** Offers actions for as long as the component is mounted. */
export function useActions(actions: readonly Action[]): void {
  const owner = useId();
  useEffect(() => {
    const looksTheSame = JSON.stringify(actions) === JSON.stringify(offered.get(owner));
    offered.set(owner, actions);
    if (!looksTheSame) announce();
  });
  useEffect(
    () => () => {
      offered.delete(owner);
      announce();
    },
    [owner],
  );
}

let isAnnouncing = false;

function announce(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    const actions = allActions();
    useActionsLook.setState({ look: JSON.stringify(actions), actions });
  });
}

export function rebindActions(keys: typeof shortcuts): void {
  shortcuts = keys;
  announce();
}
