import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { StackLevel } from '../level.ts';
import { apply, start } from '../moves.ts';
import { cellsOf, matrixHeight } from '../pieces.ts';
import { Blocks } from '../play/Blocks.tsx';
import { StackBoard } from '../play/StackBoard.tsx';
import type { StackState } from '../types.ts';
import type { StackEditorProps } from './state.ts';

interface StepBoardProps {
  point: NonNullable<StackEditorProps['point']>;
  top: number;
}

const flightTime = 550;

/** Plays a step's keys, from the piece's entry to its resting place. */
export function StepBoard({ point: { level, moves, step }, top }: StepBoardProps): ReactElement {
  const frames = useMemo(() => framesOf(level, moves, top), [level, moves, top]);
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const [played, setPlayed] = useState(isStill ? Infinity : 0);
  const isLanded = played >= frames.length;
  useEffect(() => {
    if (isLanded) return;
    const timer = setInterval(() => setPlayed((count) => count + 1), flightTime / frames.length);
    return () => clearInterval(timer);
  }, [isLanded, frames.length]);

  const { matrix, queue, held, active } = frames[Math.min(played, frames.length - 1)];
  const landing = step?.cells ?? [];
  const cells = isLanded || !active ? landing : cellsOf(active);
  return (
    <StackBoard matrix={matrix} top={top} queue={queue} held={level.hold ? held : undefined}>
      {step && <Blocks className="ghost" letter={step.piece} cells={landing} />}
      {step && (
        <Blocks
          className="falling"
          letter={step.piece}
          cells={cells.filter(([row]) => row >= top)}
        />
      )}
    </StackBoard>
  );
}

/** The states of the last move in which its piece can be seen, up to the moment that it locks. */
function framesOf(
  level: StackLevel,
  moves: StepBoardProps['point']['moves'],
  top: number,
): StackState[] {
  let state = moves.slice(0, -1).reduce((now, move) => apply(level, now, move), start(level));
  const keys = (moves.at(-1)?.keys ?? '').replace(/V.*/, 'v'.repeat(matrixHeight));
  const frames: StackState[] = [];
  for (const key of keys) {
    const next = apply(level, state, { keys: key });
    const hasMoved = JSON.stringify(next.active) !== JSON.stringify(state.active);
    if (hasMoved && next.active && cellsOf(next.active).some(([row]) => row >= top))
      frames.push(next);
    state = next;
  }
  return frames.length > 0 ? frames : [state];
}
