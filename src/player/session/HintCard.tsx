import { Coins, X } from 'lucide-react';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { keepFocus } from '../../kit/ui/board/BoardPane.tsx';
import { useSay, type PlayerWord } from '../words.ts';
import { clockText, useClock } from './clock.ts';
import { usePlayableKinds } from './playable-kinds.ts';
import { Sentence } from './Pointing.tsx';
import type { Hint, Play } from './use-play.ts';

/** What the solver says at this step of a hint. */
export function sentenceOf({ advice, step }: Hint): string {
  if (advice?.is !== 'move') return advice?.text ?? '';
  return [advice.look, advice.reason, advice.answer][step - 1].text;
}

/** Nothing for what is free. */
export function Price({ coins }: { coins: number }): ReactNode {
  const say = useSay();
  return (
    coins > 0 && (
      <span className="price" role="img" aria-label={say('coins', { count: coins })}>
        <Coins size={13} aria-hidden />
        {coins}
      </span>
    )
  );
}

export function HintCard({ play, hint }: { play: Play; hint: Hint }): ReactElement {
  const say = useSay();
  const {
    run: { level },
    state,
    hasSentences,
  } = play;
  const { Move } = usePlayableKinds().playViewNamed(level.kind);
  const { advice, step } = hint;
  const [heading, next] = wordsOf(hint, hasSentences);
  const shown =
    Move &&
    step === 3 &&
    advice?.is === 'move' &&
    createElement(Move, { level, state, move: advice.answer.move });
  return (
    <div
      className={`play-card ${advice?.is === 'lost' ? 'broken' : 'hint'}`}
      role="group"
      aria-label={say('hint.ask')}
      onMouseDown={keepFocus}
    >
      {hint.freeAt === undefined ? (
        <>
          <span>
            <strong>
              {advice?.is === 'move' && step === 2 ? `${advice.reason.name}.` : say(heading)}
            </strong>{' '}
            {shown || (hasSentences && <Sentence text={sentenceOf(hint)} />)}
          </span>
          {next && (
            <button className="button primary" onClick={play.nextHint}>
              {say(next)} <Price coins={play.hintPrice} />
            </button>
          )}
        </>
      ) : (
        <Waiting play={play} until={hint.freeAt} />
      )}
      <button className="button icon quiet" aria-label={say('hint.close')} onClick={play.closeHint}>
        <X size={16} aria-hidden />
      </button>
    </div>
  );
}

function Waiting({ play, until }: { play: Play; until: number }): ReactElement {
  const say = useSay();
  const left = until - useClock(play.now);
  return (
    <>
      <span>
        <strong>{say('hint.short')}</strong>{' '}
        <span aria-live="off">{left > 0 && say('hint.wait', { time: clockText(left + 999) })}</span>
      </span>
      {left <= 0 && (
        <button className="button primary" onClick={play.nextHint}>
          {say('hint.free')}
        </button>
      )}
    </>
  );
}

function wordsOf(
  { advice, step }: Hint,
  hasSentences: boolean,
): [heading: PlayerWord, next?: PlayerWord] {
  if (!advice) return ['hint.thinking'];
  if (advice.is === 'none') return ['hint.none'];
  if (advice.is === 'lost') return ['hint.lost', advice.mending ? 'hint.takeBack' : 'hint.goBack'];
  if (step === 3) return ['hint.move', 'hint.make'];
  return ['hint.look', step === 1 && hasSentences ? 'hint.why' : 'hint.show'];
}
