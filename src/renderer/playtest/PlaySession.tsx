import { createElement, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Run } from '../../core/playtest/run.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { undoActions } from '../../kit/ui/actions/undo-actions.ts';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { counted } from '../../kit/words.ts';
import { PlayScreen } from '../../player/session/PlayScreen.tsx';
import { usePlay, type Adviser, type Play } from '../../player/session/use-play.ts';
import { playerWords } from '../../player/words.ts';
import { call, nextTicket } from '../bridge.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { showView } from '../state/window.ts';
import { cancelWork } from '../state/work.ts';
import { NotePins } from './NotePins.tsx';
import { Notes } from './Notes.tsx';
import { useOpenRun } from './run-store.ts';
import { TesterPanel } from './TesterPanel.tsx';
import { useNoteDraft } from './use-note-draft.ts';

export function PlaySession({
  level,
  isProving,
}: {
  level: StoredLevel;
  isProving: boolean;
}): ReactElement | null {
  const { run, ...store } = useOpenRun(level);
  return run && <OpenRun key={run.id} run={run} isProving={isProving} {...store} />;
}

interface OpenRunProps {
  run: Run;
  isProving: boolean;
  keep(run: Run): void;
  startAfresh(): void;
  resume(): void;
}

function OpenRun({ run, isProving, keep, startAfresh, resume }: OpenRunProps): ReactElement {
  const play = usePlay(run, keep, adviseOnWorker);
  const draft = useNoteDraft(play);
  const nextId = useCatalogue((state) => {
    const ids = packOf(state)?.levelIds ?? state.listed;
    return ids.at(ids.indexOf(run.level.id) + 1);
  });
  const { Proof } = editorViewNamed(run.level.kind);
  const pins = <NotePins cells={[...run.notes, draft].map(({ cell }) => cell)} />;
  // A pause hides the proof too, or its time would go uncounted with no way to resume.
  if (isProving && Proof && !play.isPaused) {
    return createElement(Proof, {
      level: run.level,
      proof: run.proof,
      notes: { panel: <Notes play={play} draft={draft} />, pins, picking: draft.picking },
      onChange: (proof, isComplete) =>
        play.amend({ proof, ...(isComplete && { outcome: 'solved' }) }),
    });
  }
  return (
    <>
      <PlayActions play={play} startAfresh={startAfresh} />
      <Unsound levelId={run.level.id} />
      <PlayScreen
        play={play}
        overlay={pins}
        picking={draft.picking}
        afterSolve={
          <>
            <Button className="button" onPress={startAfresh}>
              Play again
            </Button>
            {nextId !== undefined && (
              <Button className="button primary" onPress={() => void openLevel(nextId)}>
                Next level
              </Button>
            )}
          </>
        }
      />
      <SidePanel>
        <TesterPanel play={play} draft={draft} onNewTester={resume} />
      </SidePanel>
    </>
  );
}

/** Spares a tester a long try at a level that the designer already knows to be broken. */
function Unsound({ levelId }: { levelId: string }): ReactElement | null {
  const errors = useCatalogue(({ summaries }) => summaries.get(levelId)?.status?.errors ?? 0);
  if (errors === 0) return null;
  return (
    <p className="play-unsound">
      This level has {counted(errors, 'problem')}, and may not play as meant.{' '}
      <Button className="link" onPress={() => showView('design')}>
        See why
      </Button>
    </p>
  );
}

function PlayActions({ play, startAfresh }: { play: Play; startAfresh(): void }): null {
  const { run, moveCount, undoWord, canRedo, isPaused } = play;
  const isSolved = run.outcome === 'solved';
  const isRunning = !isSolved && !isPaused;
  const inMenu = { menu: 'Tools', section: 1 } as const;
  useActions([
    ...undoActions(
      {
        label: String(playerWords[undoWord ?? 'play.undoMove']),
        enabled: isRunning && undoWord !== null,
        run: play.undo,
      },
      { label: 'Redo move', enabled: isRunning && canRedo, run: play.redo },
    ),
    {
      id: 'play.hint',
      label: 'Hint',
      keys: ['H'],
      enabled: isRunning,
      run: play.nextHint,
      ...inMenu,
    },
    {
      id: 'play.pause',
      label: isPaused ? 'Resume' : 'Pause',
      keys: ['B'],
      enabled: !isSolved,
      run: () => play.setPaused(!isPaused),
      ...inMenu,
    },
    {
      id: 'play.restart',
      label: 'Restart',
      enabled: isRunning && moveCount > 0,
      run: () => play.rewind(0),
      ...inMenu,
    },
    {
      id: 'play.new',
      label: 'Start a new run',
      enabled: run.version > 0,
      run: startAfresh,
      ...inMenu,
    },
  ]);
  return null;
}

export const adviseOnWorker: Adviser = (level, moves, signal) => {
  const ticket = nextTicket();
  signal.addEventListener('abort', () => cancelWork(ticket));
  return call('level.advise', { ticket, level, moves });
};
