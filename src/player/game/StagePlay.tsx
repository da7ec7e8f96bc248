import { Coins } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Run } from '../../core/playtest/run.ts';
import { keyOf } from '../../kit/ui/board/keys.ts';
import { PlayScreen } from '../session/PlayScreen.tsx';
import { newRun, usePlay, type Play } from '../session/use-play.ts';
import { adviseInBackground } from './adviser.ts';
import { Feedback } from './Feedback.tsx';
import type { LoadedStage } from './pack-files.ts';
import type { Saves } from './saves.ts';
import { useOtherTabs } from './use-other-tabs.ts';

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
  const [run, setRun] = useState(
    () => saves.lastRunOf(stage.level) ?? newRun(stage.level, saves.tester),
  );
  const [attempt, setAttempt] = useState(0);
  useOtherTabs(saves, () => setRun(saves.followed(run)));
  function keep(changed: Run): void {
    setRun(saves.keep(changed, stage.reward));
    onSaved();
  }
  function playAgain(): void {
    setRun(newRun(stage.level, saves.tester));
    setAttempt(attempt + 1);
  }
  // A storage that was full may have taken a solve, and not its clear.
  const award = useEffectEvent(() => {
    saves.award(run, stage.reward);
    onSaved();
  });
  useEffect(() => award(), []);
  return <OpenRun key={attempt} {...props} {...{ run, keep, playAgain }} />;
}

interface OpenRunProps extends StagePlayProps {
  run: Run;
  keep(run: Run): void;
  playAgain(): void;
}

function OpenRun(props: OpenRunProps): ReactElement {
  const { run, keep, playAgain, stage, saves, isForTesters, nextLabel, onNext } = props;
  const play = usePlay(run, keep, adviseInBackground, (id, elapsed) =>
    saves.keepClock(id, elapsed),
  );
  const [isFirstClear] = useState(() => !saves.cleared.has(run.level.id));
  usePlayKeys(play);
  return (
    <main className="game-play">
      <PlayScreen
        play={play}
        afterSolve={
          <>
            {isFirstClear && !(isForTesters && run.felt === undefined) && (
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
      'mod+z': play.undo,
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
