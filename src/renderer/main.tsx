import '@fontsource-variable/inter';
import '../player/styles/theme.css';
import '../player/styles/controls.css';
import './ui/controls.css';
import './ui/overlays.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { registry } from '../kinds/index.ts';
import { playViewNamed } from '../kinds/play-views.ts';
import { PlayableKindsContext } from '../player/session/playable-kinds.ts';
import { listenForActions } from './actions/listen.ts';
import { App } from './shell/App.tsx';
import { analyseWhatIsShown } from './state/analysis.ts';
import { reportFailure } from './state/notices.ts';
import { openCatalogue } from './state/startup.ts';

window.addEventListener('unhandledrejection', ({ reason }) => reportFailure(reason));
listenForActions();
analyseWhatIsShown();
void openCatalogue();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <PlayableKindsContext value={{ registry, playViewNamed }}>
      <App />
    </PlayableKindsContext>
  </StrictMode>,
);
