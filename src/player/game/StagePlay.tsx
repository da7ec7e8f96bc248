import { GraduationCap } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from 'react';
import { hintPricesOf, usualEconomies } from '../../core/pack/economy.ts';
import type { Run } from '../../core/playtest/run.ts';
import { keyOf } from '../../kit/ui/board/keys.ts';
import { tallyOf } from '../session/hint-terms.ts';
import { PlayScreen } from '../session/PlayScreen.tsx';
import { newRun, usePlay, type Play, type Wallet } from '../session/use-play.ts';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';
import { Feedback } from './Feedback.tsx';
import type { Tutor } from './game-kinds.ts';
import { Lessons } from './Lessons.tsx';
import type { LoadedStage } from './pack-files.ts';
import { Purse, Stars } from './Score.tsx';
import { playSound, type Sound } from './sound.ts';
import { useOtherTabs } from './use-other-tabs.ts';

export interface StagePlayProps {
  stage: LoadedStage;
  tutor: Tutor;
  nextId: string | undefined;
  /** Those that no earlier stage needs. */
  newTechniques: string[];
}

export function StagePlay(props: StagePlayProps): ReactElement {
  const [{ level, reward }, { saves, onSaved }] = [props.stage, useGame()];
  const [run, setRun] = useState(() => saves.lastRunOf(level) ?? newRun(level, saves.tester));
  const [attempt, setAttempt] = useState(0);
  useOtherTabs(saves, () => setRun(saves.followed(run)));
  function keep(changed: Run): void {
    setRun(saves.keep(changed, reward));
    onSaved();
  }
  function playAgain(): void {
    setRun(newRun(level, saves.tester));
    setAttempt(attempt + 1);
  }
  // A storage that was full may have taken a solve, and not its clear.
  const award = useEffectEvent(() => {
    saves.award(run, reward);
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
  const {
    run,
    keep,
    playAgain,
    stage: { level, reward },
    tutor,
    nextId,
    newTechniques,
  } = props;
  const [say, { catalog, saves, router, isForTesters, isInset, onEvent }] = [useSay(), useGame()];
  const [isFirstClear] = useState(() => !saves.cleared.has(level.id));
  const [learning, setLearning] = useState<'offered' | 'shown' | 'done'>('offered');
  const sound = (name: Sound): void => void (saves.isMuted || playSound(name));
  const stage = level.id;
  const prices = catalog.hintPrices ?? hintPricesOf(catalog.economy ?? usualEconomies.load);
  const wallet: Wallet = {
    priceOf: (step) => [prices.look, prices.reason, prices.move][step - 1],
    has: (coins) => saves.coins >= coins,
    pay(coins, step) {
      saves.spend(stage, coins);
      sound('buy');
      onEvent?.({ type: 'purchase', stage, step, coins });
    },
  };
  const play = usePlay(run, keep, tutor.advise, {
    wallet: isForTesters ? undefined : wallet,
    onTick: (id, elapsed) => saves.keepClock(id, elapsed),
    onHint: (step) => onEvent?.({ type: 'hint', stage, step }),
    onMove({ cleared, isMistake }, { outcome, events, elapsed }) {
      if (outcome !== 'solved')
        return sound(cleared.length > 0 ? 'clear' : isMistake ? 'mistake' : 'place');
      sound('solve');
      onEvent?.({
        type: 'clear',
        stage,
        stars: tallyOf(events).stars,
        coins: isFirstClear ? reward : 0,
        elapsed,
      });
    },
  });
  const tellOfStart = useEffectEvent(
    () => run.outcome !== 'solved' && onEvent?.({ type: 'start', stage }),
  );
  useEffect(() => void tellOfStart(), []);
  const main = useRef<HTMLElement>(null);
  usePlayKeys(play, isInset ? main : undefined);
  const hasNext = nextId !== undefined && saves.isOpen(nextId);
  const offer = newTechniques.length > 0 && play.moveCount === 0 && learning === 'offered' && (
    <button className="button" onClick={() => setLearning('shown')}>
      <GraduationCap size={17} aria-hidden /> {say('lesson.offer', { count: newTechniques.length })}
    </button>
  );

  return (
    <main ref={main} className="game-play">
      <PlayScreen
        play={play}
        offer={offer}
        afterSolve={
          <>
            <div className="game-totals">
              <Stars won={tallyOf(run.events).stars} size={26} />
              {isFirstClear && !(isForTesters && run.felt === undefined) && (
                <Purse coins={reward} sign="+" />
              )}
            </div>
            <button className="button" onClick={playAgain}>
              {say('play.again')}
            </button>
            <button
              className="button primary"
              onClick={() =>
                router.go(hasNext ? { screen: 'stage', id: nextId } : { screen: 'map' })
              }
            >
              {say(hasNext ? 'play.next' : 'play.all')}
            </button>
          </>
        }
      />
      {isForTesters && <Feedback play={play} />}
      {learning === 'shown' && (
        <Lessons
          level={level}
          techniques={newTechniques}
          tutor={tutor}
          onClose={() => setLearning('done')}
        />
      )}
    </main>
  );
}

/** It hears the whole window's keys, or only those `within` an element. */
function usePlayKeys(play: Play, within?: RefObject<HTMLElement | null>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isElsewhere =
      event.target instanceof Element && event.target.closest('input, textarea, dialog');
    if (isElsewhere || event.defaultPrevented || event.altKey) return;
    const actions: Record<string, (() => void) | undefined> = {
      'mod+z': play.undo,
      'mod+shift+z': play.redo,
      'mod+y': play.redo,
      h: play.nextHint,
      b: () => play.run.outcome !== 'solved' && play.setPaused(!play.isPaused),
    };
    const modifiers =
      (event.ctrlKey || event.metaKey ? 'mod+' : '') + (event.shiftKey ? 'shift+' : '');
    const action = actions[modifiers + keyOf(event)];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
  useEffect(() => {
    const target: GlobalEventHandlers = within?.current ?? window;
    const listener = (event: KeyboardEvent): void => onKey(event);
    target.addEventListener('keydown', listener);
    return () => target.removeEventListener('keydown', listener);
  }, [within]);
}
