import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Cell } from '../../engine/cell.ts';
import { longestQueue, matrixOf, type StackLevel } from '../../engine/stack/level.ts';
import { cellsOf, matrixHeight } from '../../engine/stack/pieces.ts';
import { apply, start } from '../../engine/stack/play.ts';
import type { StackState, StackStep } from '../../engine/stack/types.ts';
import { squaresPath } from '../../player/cells.ts';
import { Blocks } from '../../player/stack/Blocks.tsx';
import { slot, slotCorner } from '../../player/stack/layout.ts';
import { StackBoard } from '../../player/stack/StackBoard.tsx';
import { Hatching } from '../editor/Hatching.tsx';
import type { StackEditorProps } from './props.ts';
import { useStackSettings } from './settings.ts';

export function WholeBoard(props: StackEditorProps & { top: number }): ReactElement {
  const { shown, answer, findings, top } = props;
  const showsSolution = useStackSettings((settings) => settings.showsSolution);
  const placements = useMemo(
    () => (answer && showsSolution ? inStartingRows(answer.level, answer.analysis.walk) : []),
    [answer, showsSolution],
  );
  const faulty = findings.flatMap(({ severity, cells }) => (severity === 'info' ? [] : cells));
  const isDrawn = ([row]: Cell): boolean => row >= top;
  const end = slotCorner(top, shown.queue.length);
  return (
    <>
      <StackBoard
        matrix={matrixOf(shown.field)}
        top={top}
        queue={shown.queue}
        held={shown.hold ? null : undefined}
      >
        {placements.map(({ piece, cells }, index) => (
          <Numbered key={index} number={index + 1} letter={piece} cells={cells.filter(isDrawn)} />
        ))}
        <Hatching tone="in-well" d={squaresPath(faulty.filter(isDrawn))} />
      </StackBoard>
      {shown.queue.length < longestQueue && (
        <g className="queue-end" transform={`translate(${end.x} ${end.y})`}>
          <rect x=".06" y=".06" width={slot.width - 0.12} height={slot.height - 0.12} rx=".2" />
          <path d={`M${slot.width / 2 - 0.2} ${slot.height / 2}h.4m-.2 -.2v.4`} />
        </g>
      )}
    </>
  );
}

/** Where each piece of a walk lies if no cleared row is taken away. */
function inStartingRows(
  level: StackLevel,
  walk: readonly StackStep[],
): Pick<StackStep, 'piece' | 'cells'>[] {
  let origins = Array.from({ length: matrixHeight }, (_, row) => row);
  let state = start(level);
  return walk.map(({ piece, cells, move }) => {
    const placed = cells.map(([row, column]): Cell => [origins[row], column]);
    const isFull = (row: number): boolean =>
      state.matrix[row].split('_').length - 1 === cells.filter((cell) => cell[0] === row).length;
    const kept = origins.filter((_, row) => !isFull(row));
    const cleared = matrixHeight - kept.length;
    origins = [...Array.from({ length: cleared }, (_, row) => origins[0] - cleared + row), ...kept];
    state = apply(level, state, move);
    return { piece, cells: placed };
  });
}

function Numbered(props: { number: number; letter: string; cells: Cell[] }): ReactElement {
  const { number, letter, cells } = props;
  return (
    <g className={`placement stack-${letter}`}>
      <Blocks className="ghost" letter={letter} cells={cells} />
      {cells.map(([row, column]) => (
        <text
          key={`${row},${column}`}
          transform={`translate(${column + 0.5} ${row + 0.5}) scale(.02)`}
        >
          {number}
        </text>
      ))}
    </g>
  );
}

interface StepBoardProps {
  level: StackLevel;
  point: NonNullable<StackEditorProps['point']>;
  top: number;
}

const flightTime = 550;

/** Plays a step's keys, from the piece's entry to its resting place. */
export function StepBoard({ level, point: { moves, step }, top }: StepBoardProps): ReactElement {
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
