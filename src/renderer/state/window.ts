import { create } from 'zustand';
import type { Preferences } from '../../ipc/window.ts';
import { rebindActions } from '../../kit/ui/actions/action.ts';

export const viewNames = ['design', 'playtest', 'pack', 'game', 'protocol'] as const;
export type View = (typeof viewNames)[number];
export type DialogName =
  | 'commands'
  | 'generate'
  | 'complete'
  | 'changes'
  | 'fill'
  | 'export'
  | 'tag'
  | 'history'
  | 'bin'
  | 'shortcuts'
  | 'rating'
  | 'rewards';

/** All but `dialog` and `showsPitfalls` is remembered between starts. */
type WindowState = Required<Omit<Preferences, 'packId' | 'levelId' | 'view'>> & {
  view: View;
  dialog: DialogName | null;
  showsPitfalls: boolean;
};

export const useWindow = create<WindowState>(() => ({
  view: 'design',
  dialog: null,
  showsPitfalls: false,
  tester: '',
  theme: 'system',
  hasToured: false,
  zoom: 1,
  panes: { levels: 264, details: 344 },
  shortcuts: {},
  audiences: {},
}));

export const showView = (view: View): void => useWindow.setState({ view });
export const showDialog = (dialog: DialogName | null): void => useWindow.setState({ dialog });

useWindow.subscribe((now, before) => {
  if (now.shortcuts !== before.shortcuts) rebindActions(now.shortcuts);
});
