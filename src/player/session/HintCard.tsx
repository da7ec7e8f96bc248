import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { keepFocus } from '../../kit/ui/board/BoardPane.tsx';
import type { Hint, Play } from './use-play.ts';

export function HintCard({ play, hint }: { play: Play; hint: Hint }): ReactElement {
  const [heading, text, next] = wordsOf(hint);
  return (
    <div
      className={`play-card ${hint.advice?.is === 'lost' ? 'broken' : 'hint'}`}
      role="group"
      aria-label="Hint"
      onMouseDown={keepFocus}
    >
      <span>
        <strong>{heading}</strong> {text}
      </span>
      {next && (
        <button className="button primary" onClick={play.nextHint}>
          {next}
        </button>
      )}
      <button className="button icon quiet" aria-label="Close the hint" onClick={play.closeHint}>
        <X size={16} aria-hidden />
      </button>
    </div>
  );
}

function wordsOf({ advice, step }: Hint): [heading: string, text: string, next?: string] {
  if (!advice) return ['Thinking…', ''];
  if (advice.is === 'none') return ['No hint.', advice.text];
  if (advice.is === 'lost')
    return ['Dead end.', advice.text, advice.mending ? 'Take it back' : 'Go back to before that'];
  if (step === 1) return ['Where to look.', advice.look.text, 'Why?'];
  if (step === 2) return [`${advice.reason.name}.`, advice.reason.text, 'Show the move'];
  return ['The move.', advice.answer.text, 'Make the move'];
}
