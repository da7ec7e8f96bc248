import '../styles/theme.css';
import '../styles/controls.css';
import './game.css';
import { createRoot } from 'react-dom/client';
import { PlayableKindsContext, type PlayableKinds } from '../session/playable-kinds.ts';
import { Game, type GameProps } from './Game.tsx';

/** The build puts the text of every imported style sheet here. */
declare const BUILT_STYLES: string;

export function showGame(kinds: PlayableKinds, props: GameProps, element?: Element): () => void {
  const style = document.createElement('style');
  style.textContent = BUILT_STYLES;
  // First, so that a game's own styles win.
  document.head.prepend(style);
  const root = createRoot(
    element ??
      document.getElementById('root') ??
      document.body.appendChild(Object.assign(document.createElement('div'), { id: 'root' })),
  );
  root.render(
    <PlayableKindsContext value={kinds}>
      <Game {...props} />
    </PlayableKindsContext>,
  );
  return () => {
    root.unmount();
    style.remove();
  };
}
