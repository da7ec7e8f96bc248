import './session.css';
import { Lightbulb, Pause, Play as PlayIcon, RotateCcw, Undo2 } from 'lucide-react';
import { createElement, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Run } from '../../core/playtest/run.ts';
import type { Cell } from '../../kit/cell.ts';
import { keepFocus } from '../../kit/ui/board/BoardPane.tsx';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { PlayPaneContext, type PaneDressing } from '../../kit/ui/board/PlayPane.tsx';
import { counted } from '../../kit/words.ts';
import { clockText } from './clock.ts';
import { HintCard } from './HintCard.tsx';
import { usePlayableKinds } from './playable-kinds.ts';
import type { Hint, Play } from './use-play.ts';

interface PlayScreenProps extends PaneDressing {
  play: Play;
  /** The buttons of the card that a solve shows. */
  afterSolve: ReactNode;
}

/** The board of any kind, with the clock, undo, hints and the finish around it. */
export function PlayScreen({ play, afterSolve, overlay, picking }: PlayScreenProps): ReactElement {
  const { run, state, faults, hint, isPaused, moveCount, undoLabel } = play;
  const view = usePlayableKinds().playViews[run.level.kind];
  const isSolved = run.outcome === 'solved';
  const isStopped = isSolved || isPaused;
  const marks = (
    <>
      <path
        className="play-fault"
        d={squaresPath(
          faults.flatMap(({ cells }) => cells),
          0.05,
        )}
      />
      {hint && <HintMarks {...hint} />}
      {overlay}
    </>
  );
  return (
    <div className="play-screen">
      <div className="play-bar" role="group" aria-label="Play" onMouseDown={keepFocus}>
        <button className="button" disabled={isSolved} onClick={() => play.setPaused(!isPaused)}>
          {isPaused ? <PlayIcon size={15} aria-hidden /> : <Pause size={15} aria-hidden />}
          <span className="visually-hidden">{isPaused ? 'Resume' : 'Pause'}</span>
          <Clock now={play.now} />
        </button>
        <button className="button" disabled={isStopped || !undoLabel} onClick={play.undo}>
          <Undo2 size={15} aria-hidden /> {undoLabel ?? 'Undo move'}
        </button>
        <button
          className="button"
          disabled={isStopped || moveCount === 0}
          onClick={() => play.rewind(0)}
        >
          <RotateCcw size={15} aria-hidden /> Restart
        </button>
        <button className="button" disabled={isStopped || hint !== null} onClick={play.nextHint}>
          <Lightbulb size={15} aria-hidden /> Hint
        </button>
      </div>
      {isPaused ? (
        <div className="play-paused">
          <strong>Paused</strong>
          <button className="button primary" autoFocus onClick={() => play.setPaused(false)}>
            Go on
          </button>
        </div>
      ) : (
        <PlayPaneContext value={{ overlay: marks, picking }}>
          {createElement(view.Board, {
            level: run.level,
            state,
            faults,
            advised:
              hint?.step === 3 && hint.advice?.is === 'move' ? hint.advice.answer.move : undefined,
            onMove: isSolved ? undefined : play.move,
          })}
        </PlayPaneContext>
      )}
      <div className="play-foot" aria-live="polite">
        {isSolved && <Finish run={run}>{afterSolve}</Finish>}
        {!isSolved && hint && <HintCard play={play} hint={hint} />}
        {!isSolved && !hint && faults.length > 0 && (
          <p className="play-card broken">
            <span>
              <strong>{[...new Set(faults.map(({ name }) => name))].join(', ')}.</strong>{' '}
              {faults[0].text}
            </span>
          </p>
        )}
        {!isSolved && !hint && faults.length === 0 && (
          <p className="play-goal">
            <strong>{view.goal(run.level)}</strong> {view.controls}
          </p>
        )}
      </div>
    </div>
  );
}

function Clock({ now }: { now(): number }): ReactElement {
  const [shown, setShown] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setShown(now()), 200);
    return () => clearInterval(timer);
  }, [now]);
  return <span className="play-clock">{clockText(shown)}</span>;
}

function HintMarks({ advice, step }: Hint): ReactElement | null {
  const marked = (className: string, cells: Cell[]): ReactElement => (
    <path className={className} d={squaresPath(cells, 0.05)} />
  );
  if (advice?.is === 'lost') return marked('play-fault', advice.cells);
  if (advice?.is !== 'move') return null;
  return step < 3
    ? marked('play-look', advice.look.cells)
    : marked('play-answer', advice.answer.cells);
}

function Finish({ run, children }: { run: Run; children: ReactNode }): ReactElement {
  const hints = run.events.filter((event) => event.type === 'hint' && event.step === 1).length;
  const mistakes = run.events.filter((event) => event.type === 'move' && event.mistake).length;
  return (
    <div className="play-card solved">
      <span>
        <strong>Solved!</strong> In {clockText(run.elapsed)}, with {counted(hints, 'hint')} and{' '}
        {counted(mistakes, 'mistake')}.
      </span>
      {children}
    </div>
  );
}
