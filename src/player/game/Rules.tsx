import { CircleCheck, CircleX } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Level } from '../../kit/level.ts';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { useWords } from '../../kit/ui/dress.ts';
import { usePlayableKinds } from '../session/playable-kinds.ts';
import { StillBoard } from '../session/StillBoard.tsx';
import { useInput } from '../session/use-input.ts';
import { useSay } from '../words.ts';
import { Sheet } from './Sheet.tsx';

/** The rules of the level's kind, each with a small board that keeps or breaks it. */
export function Rules({ level, onClose }: { level: Level; onClose(): void }): ReactElement {
  const name = level.kind;
  const { registry, playViewNamed } = usePlayableKinds();
  const [kind, view] = [registry.kindNamed(name), playViewNamed(name)];
  const [say, sayOwn, input] = [useSay(), useWords(view.words), useInput()];
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => void (done.current?.closest(':modal') && done.current.focus()), []);
  const action = (
    <button ref={done} className="button primary" onClick={onClose}>
      {say('rules.done')}
    </button>
  );
  return (
    <Sheet title={say('rules.title')} onClose={onClose} action={action}>
      <p>
        <strong>{view.goalOf?.(level, sayOwn) ?? sayOwn(`${name}.goal`)}</strong>
      </p>
      <ul className="game-rules">
        {view.examples.map(({ word, level, moves, advised }) => {
          const state = moves.reduce(
            (now, move) => kind.apply(level, now, move),
            kind.start(level),
          );
          const broken = kind.faultsOf(level, state).flatMap(({ cells }) => cells);
          const Verdict = broken.length > 0 ? CircleX : CircleCheck;
          return (
            <li key={word} data-broken={broken.length > 0}>
              <div className="game-picture" inert>
                <StillBoard level={level} state={state} advised={advised}>
                  <path className="play-fault" d={squaresPath(broken, 0.05)} />
                </StillBoard>
              </div>
              <Verdict
                size={20}
                role="img"
                aria-label={say(broken.length > 0 ? 'rules.wrong' : 'rules.right')}
              />
              <p>{sayOwn(word)}</p>
            </li>
          );
        })}
      </ul>
      <p className="muted">
        {sayOwn(`${name}.help.${input}`)} {say('play.starHelp')}
      </p>
    </Sheet>
  );
}
