import { usePlaytest } from '../playtest/run-store.ts';
import { screenNames, screens } from '../shell/screens.ts';
import { showDialog, showView, useWindow } from '../state/window.ts';
import { useActions, type Action } from './action.ts';

const themes = [
  ['system', 'Theme: follow the system'],
  ['light', 'Theme: light'],
  ['dark', 'Theme: dark'],
] as const;

export function useWindowActions(): void {
  const { view, theme } = useWindow();
  useActions([
    {
      id: 'commands',
      label: 'Commands…',
      menu: 'View',
      section: 1,
      keys: ['Mod+K', 'Mod+Shift+P'],
      run: () => showDialog('commands'),
    },
    ...screenNames.map((name): Action => ({
      id: `view.${name}`,
      label: `${screens[name].label} view`,
      menu: 'View',
      section: 2,
      keys: [screens[name].keys],
      checked: view === name,
      run: () => showView(name),
    })),
    {
      id: 'view.switch',
      label: view === 'playtest' ? 'Back to designing' : 'Play this level',
      menu: 'Level',
      section: 0,
      keys: ['P'],
      run() {
        usePlaytest.setState({ mode: 'play' });
        showView(view === 'playtest' ? 'design' : 'playtest');
      },
    },
    ...themes.map(([name, label]): Action => ({
      id: `theme.${name}`,
      label,
      menu: 'View',
      section: 9,
      checked: theme === name,
      run: () => useWindow.setState({ theme: name }),
    })),
  ]);
}
