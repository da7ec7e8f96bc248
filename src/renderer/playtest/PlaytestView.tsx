import { Guarded } from '../ui/Guarded.tsx';
import './playtest.css';
import type { ReactElement } from 'react';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { Inbox } from '../runs/Inbox.tsx';
import { LevelRuns } from '../runs/LevelRuns.tsx';
import { PackReport } from '../runs/PackReport.tsx';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { PlaySession } from './PlaySession.tsx';
import { usePlaytest, type PlaytestMode } from './run-store.ts';
import { useBoardFocus } from './use-board-focus.ts';

const allModes: [PlaytestMode, string][] = [
  ['play', 'Play'],
  ['proof', 'Proof'],
  ['runs', 'Runs'],
  ['inbox', 'Inbox'],
  ['report', 'Pack report'],
];

const choose = (mode: PlaytestMode): void => usePlaytest.setState({ mode });

export function PlaytestView(): ReactElement {
  const level = useCatalogue(levelOf);
  const wanted = usePlaytest((state) => state.mode);
  const modes = allModes.filter(
    ([name]) => name !== 'proof' || (level && editorViewNamed(level.kind).Proof),
  );
  const mode = modes.some(([name]) => name === wanted) ? wanted : 'play';
  useBoardFocus(mode === 'play' || mode === 'proof');
  useActions(
    modes.map(([name, label]): Action => ({
      id: `playtest.${name}`,
      label: `Playtest: ${label.toLowerCase()}`,
      menu: 'View',
      section: 3,
      checked: name === mode,
      run: () => choose(name),
    })),
  );
  let content = <EmptyState title="No level is open" advice="Choose one in the list to play it." />;
  if (mode === 'report') content = <PackReport />;
  else if (mode === 'inbox') content = <Inbox />;
  else if (level && mode === 'runs') content = <LevelRuns key={level.id} level={level} />;
  else if (level)
    content = <PlaySession key={level.id} level={level} isProving={mode === 'proof'} />;
  return (
    <section className="playtest" aria-label="Playtest">
      <Segmented label="Playtest" value={mode} options={modes} onChange={choose} />
      <Guarded key={`${mode} ${mode === 'report' || mode === 'inbox' ? '' : level?.id}`}>
        {content}
      </Guarded>
    </section>
  );
}
