import { create } from 'zustand';
import type { Preferences } from '../../ipc/contract.ts';

export type View = 'design' | 'playtest' | 'pack' | 'protocol';
export type DialogName = 'commands' | 'generate' | 'fill' | 'export' | 'tag' | 'history' | 'bin';

interface WindowState {
  view: View;
  dialog: DialogName | null;
  tester: string;
  theme: Preferences['theme'];
}

export const useWindow = create<WindowState>(() => ({
  view: 'design',
  dialog: null,
  tester: '',
  theme: 'system',
}));

export const showView = (view: View): void => useWindow.setState({ view });
export const showDialog = (dialog: DialogName | null): void => useWindow.setState({ dialog });
