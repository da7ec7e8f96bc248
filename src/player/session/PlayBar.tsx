import { Lightbulb, Pause, Play as PlayIcon, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { keepFocus } from '../../kit/ui/board/BoardPane.tsx';
import { ToolButton } from '../../kit/ui/board/ToolButton.tsx';
import { useSay } from '../words.ts';
import { clockText, useClock } from './clock.ts';
import { Price } from './HintCard.tsx';
import type { Play } from './use-play.ts';

export function PlayBar({
  play,
  zoomPlace,
}: {
  play: Play;
  zoomPlace: Ref<HTMLElement>;
}): ReactElement {
  const say = useSay();
  const { run, hint, isPaused, moveCount, undoWord, canRedo } = play;
  const isSolved = run.outcome === 'solved';
  const isStopped = isSolved || isPaused;
  const PauseIcon = isPaused ? PlayIcon : Pause;
  return (
    <div
      className="play-bar"
      role="group"
      aria-label={say('play.controls')}
      onMouseDown={keepFocus}
    >
      <ToolButton
        icon={<PauseIcon size={16} aria-hidden />}
        disabled={isSolved}
        onClick={() => play.setPaused(!isPaused)}
      >
        <span className="visually-hidden">{say(isPaused ? 'play.resume' : 'play.pause')}</span>
        <Clock now={play.now} />
      </ToolButton>
      <ToolButton
        icon={<Undo2 size={16} aria-hidden />}
        aria-label={say(undoWord ?? 'play.undoMove')}
        title={say(undoWord ?? 'play.undoMove')}
        disabled={isStopped || !undoWord}
        onClick={play.undo}
      >
        {say('play.undo')}
      </ToolButton>
      <ToolButton
        icon={<Redo2 size={16} aria-hidden />}
        disabled={isStopped || !canRedo}
        onClick={play.redo}
      >
        {say('play.redo')}
      </ToolButton>
      <ToolButton
        icon={<RotateCcw size={16} aria-hidden />}
        disabled={isStopped || moveCount === 0}
        onClick={() => play.rewind(0)}
      >
        {say('play.restart')}
      </ToolButton>
      <ToolButton
        icon={<Lightbulb size={16} aria-hidden />}
        disabled={isStopped || hint !== null}
        onClick={play.nextHint}
      >
        {say('hint.ask')} {!hint && <Price coins={play.hintPrice} />}
      </ToolButton>
      <span className="play-zoom-place" ref={zoomPlace} />
    </div>
  );
}

function Clock({ now }: { now(): number }): ReactElement {
  return <span className="play-clock">{clockText(useClock(now))}</span>;
}
