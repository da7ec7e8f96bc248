import './session.css';
import { createElement, useState, type ReactElement, type ReactNode } from 'react';
import type { Run } from '../../core/playtest/run.ts';
import type { Cell } from '../../kit/cell.ts';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { PlayPaneContext, type PaneDressing } from '../../kit/ui/board/PlayPane.tsx';
import { useWords } from '../../kit/ui/dress.ts';
import { useSay } from '../words.ts';
import { clockText } from './clock.ts';
import { tallyOf } from './hint-terms.ts';
import { HintCard, sentenceOf } from './HintCard.tsx';
import { usePlayableKinds } from './playable-kinds.ts';
import { PlayBar } from './PlayBar.tsx';
import { Pins, Sentence } from './Pointing.tsx';
import { useInput } from './use-input.ts';
import type { Hint, Play } from './use-play.ts';

interface PlayScreenProps extends PaneDressing {
  play: Play;
  /** The buttons of the card that a solve shows. */
  afterSolve: ReactNode;
  /** Stands in the place of the help. */
  offer?: ReactNode;
}

/** The board of any kind, with the clock, undo, hints and the finish around it. */
export function PlayScreen({
  play,
  afterSolve,
  offer,
  overlay,
  picking,
}: PlayScreenProps): ReactElement {
  const { run, state, faults, hint, isPaused, hasSentences, effect } = play;
  const { kind } = run.level;
  const view = usePlayableKinds().playViewNamed(kind);
  const [say, sayOwn, input] = [useSay(), useWords(view.words), useInput()];
  const [zoomPlace, setZoomPlace] = useState<HTMLElement | null>(null);
  const isSolved = run.outcome === 'solved';
  const advised =
    hint?.step === 3 && hint.advice?.is === 'move' ? hint.advice.answer.move : undefined;
  const faultWord = `${kind}.fault.${faults.at(0)?.rule}`;
  const sentence = hint ? sentenceOf(hint) : faults.at(0)?.text;
  const hinted = hint ? markedBy(hint) : undefined;
  const marks = (
    <>
      <path
        className="play-fault"
        d={squaresPath(
          faults.flatMap(({ cells }) => cells),
          0.05,
        )}
      />
      {hinted && <path className={hinted.look} d={squaresPath(hinted.cells, 0.05)} />}
      {hasSentences && sentence && !(advised && view.Move) && <Pins text={sentence} />}
      {effect && (
        <g key={effect.count}>
          <path className="play-placed" d={squaresPath(effect.cells, 0.03)} />
          <path className="play-cleared" d={squaresPath(effect.cleared, 0)} />
        </g>
      )}
      {overlay}
    </>
  );
  let foot = (
    <p className="play-goal">
      <strong>{view.goalOf?.(run.level, sayOwn) ?? sayOwn(`${kind}.goal`)}</strong>{' '}
      {offer || sayOwn(`${kind}.help.${input}`)}
    </p>
  );
  if (isSolved) foot = <Finish run={run}>{afterSolve}</Finish>;
  else if (hint) foot = <HintCard play={play} hint={hint} />;
  else if (faults.length > 0) {
    foot = (
      <p className="play-card broken">
        {hasSentences ? (
          <span>
            <strong>{[...new Set(faults.map(({ name }) => name))].join(', ')}.</strong>{' '}
            <Sentence text={faults[0].text} />
          </span>
        ) : (
          <span>{faultWord in view.words ? sayOwn(faultWord) : say('play.fault')}</span>
        )}
      </p>
    );
  }
  return (
    <div className="play-screen" data-input={input} data-solved={isSolved && effect !== null}>
      <PlayBar play={play} zoomPlace={setZoomPlace} />
      {isPaused ? (
        <div className="play-paused">
          <strong>{say('play.paused')}</strong>
          <button className="button primary" autoFocus onClick={() => play.setPaused(false)}>
            {say('play.goOn')}
          </button>
        </div>
      ) : (
        <PlayPaneContext
          value={{
            overlay: marks,
            picking,
            zoomPlace,
            focus: hinted?.cells[hinted.cells.length >> 1],
          }}
        >
          {createElement(view.Board, {
            level: run.level,
            state,
            faults,
            advised,
            onMove: isSolved ? undefined : play.move,
          })}
        </PlayPaneContext>
      )}
      <div className="play-foot" aria-live="polite">
        {foot}
      </div>
    </div>
  );
}

function markedBy({ advice, step }: Hint): { look: string; cells: Cell[] } | undefined {
  if (advice?.is === 'lost') return { look: 'play-fault', cells: advice.cells };
  if (advice?.is !== 'move') return undefined;
  return step < 3
    ? { look: 'play-look', cells: advice.look.cells }
    : { look: 'play-answer', cells: advice.answer.cells };
}

function Finish({ run, children }: { run: Run; children: ReactNode }): ReactElement {
  const say = useSay();
  const { hints, mistakes } = tallyOf(run.events);
  return (
    <div className="play-card solved">
      <span>
        <strong>{say('play.solved')}</strong>{' '}
        {say('play.summary', {
          time: clockText(run.elapsed),
          hints: say('play.hints', { count: hints }),
          mistakes: say('play.mistakes', { count: mistakes }),
        })}
      </span>
      {children}
    </div>
  );
}
