import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { StackLevel } from '../level.ts';
import { fits } from '../matrix.ts';
import { apply, start } from '../moves.ts';
import { cellsOf } from '../pieces.ts';
import { Blocks } from '../play/Blocks.tsx';
import { StackBoard } from '../play/StackBoard.tsx';
import type { ListedSolution, StackMove, StackState, StackStep } from '../types.ts';

interface StepBoardProps {
  point: { level: StackLevel; moves: StackMove[]; step?: Pick<StackStep, 'piece' | 'cells'> };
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
    <StackBoard
      matrix={matrix}
      top={top}
      queue={queue}
      held={level.hold || level.held ? held : undefined}
    >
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
  const frames: StackState[] = [];
  for (const key of (moves.at(-1)?.keys ?? '').replace(/V.*/, '')) {
    state = apply(level, state, { keys: key });
    frames.push(state);
  }
  // The drop is shown row by row, also where the player has no soft drop.
  for (
    let block = state.active;
    block && fits(state.matrix, block);
    block = { ...block, row: block.row + 1 }
  ) {
    frames.push({ ...state, active: block });
  }
  const seen = frames.filter(({ active }) => active && cellsOf(active).some(([row]) => row >= top));
  return seen.length > 0 ? seen : [state];
}

/** Plays a whole solution, and stays at its last piece. */
export function SolutionBoard({
  level,
  solution: { steps },
  top,
}: {
  level: StackLevel;
  solution: ListedSolution;
  top: number;
}): ReactElement {
  const [index, setIndex] = useState(0);
  useEffect(() => {
    if (index === steps.length - 1) return;
    const timer = setTimeout(() => setIndex(index + 1), 1.6 * flightTime);
    return () => clearTimeout(timer);
  }, [index, steps]);
  const moves = useMemo(() => steps.slice(0, index + 1).map(({ move }) => move), [index, steps]);
  return <StepBoard key={index} point={{ level, moves, step: steps[index] }} top={top} />;
}
