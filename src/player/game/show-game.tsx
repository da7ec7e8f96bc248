import '../styles/theme.css';
import '../styles/controls.css';
import { useSyncExternalStore, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import type { WholeLook } from '../../core/pack/look.ts';
import type { GameSetting } from './context.ts';
import { assetAddress, Game } from './Game.tsx';
import { useAddress } from './route.ts';

/** The build puts the text of every imported style sheet here. */
declare const BUILT_STYLES: string;

type PageSetting = Omit<GameSetting, 'router' | 'openStore'>;

const darkness = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

function followDarkness(onChange: () => void): () => void {
  const query = darkness();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function Page(setting: PageSetting): ReactElement {
  const isDark = useSyncExternalStore(followDarkness, () => darkness().matches);
  return (
    <Game
      {...setting}
      router={useAddress()}
      openStore={() => localStorage}
      theme={isDark ? 'dark' : 'light'}
    />
  );
}

export function showGame(setting: PageSetting, element?: Element): () => void {
  const style = Object.assign(document.createElement('style'), { textContent: BUILT_STYLES });
  // First, so that a game's own styles win.
  document.head.prepend(style);
  const look = (setting.brand.look ?? {}) as WholeLook;
  const icon = document.querySelector('link[rel=icon]') ?? document.createElement('link');
  if (look.icon)
    document.head.append(Object.assign(icon, { rel: 'icon', href: assetAddress(look, look.icon) }));
  const root = createRoot(
    element ??
      document.getElementById('root') ??
      document.body.appendChild(Object.assign(document.createElement('div'), { id: 'root' })),
  );
  root.render(<Page {...setting} />);
  return () => {
    root.unmount();
    style.remove();
  };
}
