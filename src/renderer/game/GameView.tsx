import { useState, type ReactElement } from 'react';
import type { Theme } from '../../core/pack/look.ts';
import type { Pack } from '../../core/pack/settings.ts';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { LookPanel } from './LookPanel.tsx';
import { devices, Preview, type Device } from './Preview.tsx';
import { WordsPanel } from './WordsPanel.tsx';
import './game-view.css';

/** The pack as its players will meet it, beside what the studio can make its own. */
export function GameView(): ReactElement {
  const pack = useCatalogue(packOf);
  return (
    <section className="game-view" aria-label="Game">
      {pack && pack.levelIds.length > 0 ? (
        <OpenGame key={pack.id} pack={pack} />
      ) : (
        <EmptyState title="There is no game yet" advice="Open a pack that has levels." />
      )}
    </section>
  );
}

const deviceOptions = Object.entries(devices).map(
  ([name, { label }]) => [name as Device, label] as const,
);
const themes = [
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;
const sides = [
  ['look', 'Look'],
  ['words', 'Words'],
] as const;

function OpenGame({ pack }: { pack: Pack }): ReactElement {
  const [device, setDevice] = useState<Device>('phone');
  const [theme, setTheme] = useState<Theme>('light');
  const [side, setSide] = useState<(typeof sides)[number][0]>('look');
  return (
    <>
      <div className="button-row">
        <Segmented<Device>
          label="Preview on"
          value={device}
          options={deviceOptions}
          onChange={setDevice}
        />
        <Segmented<Theme>
          label="Player’s theme"
          value={theme}
          options={themes}
          onChange={setTheme}
        />
      </div>
      <Preview pack={pack} device={device} theme={theme} />
      <SidePanel>
        <aside className="pack-side" aria-label="Brand">
          <Segmented<typeof side>
            label="Side pane"
            value={side}
            options={sides}
            onChange={setSide}
          />
          {side === 'look' ? <LookPanel pack={pack} theme={theme} /> : <WordsPanel pack={pack} />}
        </aside>
      </SidePanel>
    </>
  );
}
