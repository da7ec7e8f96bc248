import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { usePlaytest } from '../playtest/run-store.ts';
import { focusNextPane } from '../shell/pane-focus.ts';
import { screens } from '../shell/screens.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { showDialog, showView, useWindow, viewNames } from '../state/window.ts';

const zooms = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const themes = [
  ['system', 'Theme: follow the system'],
  ['light', 'Theme: light'],
  ['dark', 'Theme: dark'],
] as const;

export function useWindowActions(): void {
  const { view, theme, zoom } = useWindow();
  const hasLevel = useCatalogue(({ levelId }) => levelId !== null);
  const zoomTo = (next: number | undefined): void => useWindow.setState({ zoom: next ?? zoom });
  const inPanes = { menu: 'View', section: 7 } as const;
  const inZoom = { menu: 'View', section: 8 } as const;
  useActions([
    {
      id: 'commands',
      label: 'Commands…',
      menu: 'View',
      section: 1,
      keys: ['Mod+K', 'Mod+Shift+P'],
      run: () => showDialog('commands'),
    },
    ...viewNames.map((name): Action => ({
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
    {
      id: 'pane.next',
      label: 'Go to the next pane',
      keys: ['F6'],
      run: () => focusNextPane(1),
      ...inPanes,
    },
    {
      id: 'pane.previous',
      label: 'Go to the previous pane',
      keys: ['Shift+F6'],
      run: () => focusNextPane(-1),
      ...inPanes,
    },
    {
      id: 'interface.larger',
      label: 'Larger interface',
      keys: ['Mod+Plus', 'Mod+='],
      run: () => zoomTo(zooms.find((step) => step > zoom)),
      ...inZoom,
    },
    {
      id: 'interface.smaller',
      label: 'Smaller interface',
      keys: ['Mod+-'],
      run: () => zoomTo(zooms.findLast((step) => step < zoom)),
      ...inZoom,
    },
    {
      id: 'interface.usual',
      label: 'Interface at its usual size',
      keys: ['Mod+0'],
      run: () => zoomTo(1),
      ...inZoom,
    },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts…',
      menu: 'Help',
      section: 1,
      keys: ['F1', 'Mod+/'],
      run: () => showDialog('shortcuts'),
    },
    {
      id: 'tour',
      label: 'Take the tour',
      menu: 'Help',
      section: 1,
      enabled: hasLevel,
      run: () => useWindow.setState({ hasToured: false, view: 'design' }),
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
