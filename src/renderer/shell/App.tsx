import './shell.css';
import { createElement, useLayoutEffect, useState, type ReactElement } from 'react';
import {
  Group,
  Panel,
  Separator,
  usePanelRef,
  type LayoutChangedMeta,
} from 'react-resizable-panels';
import { SidePanelContext } from '../../kit/ui/editor/SidePanel.tsx';
import { useFileActions } from '../actions/file-actions.ts';
import { useFormatActions } from '../actions/format-actions.ts';
import { useLevelActions } from '../actions/level-actions.ts';
import { usePackActions } from '../actions/pack-actions.ts';
import { useWindowActions } from '../actions/window-actions.ts';
import { CatalogueFiles } from '../catalogue-files/CatalogueFiles.tsx';
import { Tour } from '../help/Tour.tsx';
import { Sidebar } from '../levels/Sidebar.tsx';
import { CampaignCurve } from '../pack/CampaignCurve.tsx';
import { useRunActions } from '../runs/run-files.ts';
import { useCandidates } from '../state/candidates.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useWindow } from '../state/window.ts';
import { Dialogs } from './Dialogs.tsx';
import { FileDrop } from './FileDrop.tsx';
import { Notices } from './Notices.tsx';
import { screens } from './screens.ts';
import { TopBar } from './TopBar.tsx';

export function App(): ReactElement {
  const isOpen = useCatalogue((state) => state.isOpen);
  const theme = useWindow((state) => state.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <>
      {isOpen && <Workspace />}
      <CatalogueFiles />
      <Notices />
    </>
  );
}

const sidePane = { groupResizeBehavior: 'preserve-pixel-size', maxSize: '35%' } as const;

function Workspace(): ReactElement {
  const view = useWindow((state) => state.view);
  const [sidePanel, setSidePanel] = useState<HTMLElement | null>(null);
  const [widths] = useState(() => useWindow.getState().panes);
  const levels = usePanelRef();
  const details = usePanelRef();
  function keepPaneWidths(_: unknown, { isUserInteraction }: LayoutChangedMeta): void {
    // A narrow window squeezes the panes, which is not a choice to remember.
    if (!isUserInteraction) return;
    requestAnimationFrame(() => {
      if (!levels.current || !details.current) return;
      const panes = {
        levels: levels.current.getSize().inPixels,
        details: details.current.getSize().inPixels,
      };
      useWindow.setState({ panes });
    });
  }
  return (
    <div className="workspace">
      <GlobalActions />
      <TopBar />
      <main>
        <Group className="panes" onLayoutChanged={keepPaneWidths}>
          <Panel
            id="levels"
            panelRef={levels}
            defaultSize={widths.levels}
            minSize={200}
            {...sidePane}
          >
            <Sidebar />
          </Panel>
          <Separator className="pane-divider" aria-label="Level list width" />
          <Panel id="centre" minSize={460}>
            <SidePanelContext value={sidePanel}>
              {createElement(screens[view].Component)}
            </SidePanelContext>
          </Panel>
          <Separator className="pane-divider" aria-label="Inspector width" />
          <Panel
            id="details"
            panelRef={details}
            defaultSize={widths.details}
            minSize={280}
            {...sidePane}
          >
            <div ref={setSidePanel} className="side-pane" />
          </Panel>
        </Group>
        <CurveIfRoom />
      </main>
      <Dialogs />
      <Tour />
      <FileDrop />
    </div>
  );
}

/** The tray takes the curve's room. Only this watches it, or closing it would redraw every pane. */
function CurveIfRoom(): ReactElement | null {
  const view = useWindow((state) => state.view);
  const hasTray = useCandidates(({ isOpen }) => isOpen) && view === 'design';
  return hasTray || view === 'game' ? null : <CampaignCurve />;
}

/** Its own component, so that what the actions watch does not redraw the window. */
function GlobalActions(): null {
  useFileActions();
  useFormatActions();
  useLevelActions();
  usePackActions();
  useRunActions();
  useWindowActions();
  return null;
}
