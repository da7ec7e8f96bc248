import { useState, type ReactElement } from 'react';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import { describeGoal } from '../goal.ts';
import type { StackLevel } from '../level.ts';
import { apply, faultsOf, isSolved, start } from '../moves.ts';
import { StackPlay } from '../play/StackPlay.tsx';
import type { StackMove } from '../types.ts';

interface RecorderProps {
  level: StackLevel;
  /** Hears the script of a win, or nothing if the designer backs out. */
  onEnd(script?: string): void;
}

/** The designer plays the solution that is intended. */
export function Recorder({ level, onEnd }: RecorderProps): ReactElement {
  const [history, setHistory] = useState([
    { state: start(level), script: start(level).lines > 0 ? 's' : '' },
  ]);
  const { state, script } = history[history.length - 1];
  const faults = faultsOf(level, state);
  function move(made: StackMove): void {
    const next = apply(level, state, made);
    const longer =
      next.placed > state.placed ? `${script}${state.active?.piece}${made.keys}s` : script;
    if (isSolved(level, next)) onEnd(longer);
    else if (next !== state) setHistory([...history, { state: next, script: longer }]);
  }
  return (
    <div
      className="play-screen stack-recorder"
      role="group"
      aria-label="Play the intended solution"
    >
      <div className="play-bar">
        <strong role="status">{faults.at(0)?.text ?? `${describeGoal(level)}.`}</strong>
        <button
          className="button"
          disabled={history.length === 1}
          onMouseDown={keepFocus}
          onClick={() => setHistory(history.slice(0, -1))}
        >
          Undo move
        </button>
        <button className="button" onClick={() => onEnd()}>
          Cancel
        </button>
      </div>
      <StackPlay level={level} state={state} faults={faults} onMove={move} />
    </div>
  );
}
