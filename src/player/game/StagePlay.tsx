import { Coins } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { z } from 'zod';
import { standingMoves, type Run } from '../../engine/playtest/run.ts';
import { kindNamed } from '../../engine/registry.ts';
import { keyOf } from '../keys.ts';
import { PlayScreen } from '../session/PlayScreen.tsx';
import { newRun, usePlay, type Play } from '../session/use-play.ts';
import { adviseInBackground } from './adviser.ts';
import { Feedback } from './Feedback.tsx';
import type { LoadedStage } from './pack-files.ts';
import type { Saves } from './saves.ts';

interface StagePlayProps {
  stage: LoadedStage;
  saves: Saves;
  onSaved(): void;
  isForTesters: boolean;
  nextLabel: string;
  onNext(): void;
}

export function StagePlay(props: StagePlayProps): ReactElement {
  const { stage, saves, onSaved } = props;
  const [run, setRun] = useState(() => {
    const last = saves.lastRunOf(stage.level);
    return last && canReplay(last) ? last : newRun(stage.level, saves.tester);
  });
  function keep(changed: Run): void {
    saves.keep(changed, stage.reward);
    setRun((shown) => (shown.id === changed.id ? changed : shown));
    onSaved();
  }
  const playAgain = (): void => setRun(newRun(stage.level, saves.tester));
  return <OpenRun key={run.id} {...props} {...{ run, keep, playAgain }} />;
}

function canReplay({ level, events }: Run): boolean {
  const kind = kindNamed(level.kind);
  const moves = events.filter((event) => event.type === 'move').map(({ move }) => move);
  if (!z.array(kind.moveSchema).safeParse(moves).success) return false;
  try {
    standingMoves(events).reduce(
      (state, { move }) => kind.apply(level, state, move),
      kind.start(level),
    );
    return true;
  } catch {
    return false;
  }
}

interface OpenRunProps extends StagePlayProps {
  run: Run;
  keep(run: Run): void;
  playAgain(): void;
}

function OpenRun(props: OpenRunProps): ReactElement {
  const { run, keep, playAgain, stage, saves, isForTesters, nextLabel, onNext } = props;
  const play = usePlay(run, keep, adviseInBackground);
  const [isFirstClear] = useState(() => !saves.cleared.has(run.level.id));
  usePlayKeys(play);
  return (
    <main className="game-play">
      <PlayScreen
        play={play}
        afterSolve={
          <>
            {isFirstClear && (
              <b className="game-coins">
                <Coins size={16} role="img" aria-label="Coins" /> +{stage.reward}
              </b>
            )}
            <button className="button" onClick={playAgain}>
              Play again
            </button>
            <button className="button primary" onClick={onNext}>
              {nextLabel}
            </button>
          </>
        }
      />
      {isForTesters && <Feedback play={play} />}
    </main>
  );
}

function usePlayKeys(play: Play): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (isTyping || event.defaultPrevented || event.altKey || event.shiftKey) return;
    const actions: Record<string, (() => void) | undefined> = {
      'mod+z': () => play.goBack(play.moveCount - 1),
      h: play.nextHint,
      b: () => play.run.outcome !== 'solved' && play.setPaused(!play.isPaused),
    };
    const modifier = event.ctrlKey || event.metaKey ? 'mod+' : '';
    const action = actions[modifier + keyOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
