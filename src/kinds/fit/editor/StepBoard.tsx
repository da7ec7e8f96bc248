import type { ReactElement } from 'react';
import { turnedLetters } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import type { FitLevel } from '../level.ts';
import { FitBoard } from '../play/FitBoard.tsx';
import { atSeats } from '../play/placed-pieces.ts';
import { outlineOf } from '../shape.ts';
import { Pieces } from './Pieces.tsx';
import type { FitEditorProps } from './props.ts';

interface StepBoardProps {
  level: FitLevel;
  point: NonNullable<FitEditorProps['point']>;
}

/** The pieces placed before a step, the one that it places, and those in hand that fit there. */
export function StepBoard({ level, point: { moves, step } }: StepBoardProps): ReactElement {
  const placed = moves.flatMap(({ piece: id, at, turn = 0 }) => {
    const piece = level.pieces.find((each) => each.id === id);
    return piece && at ? [{ piece, at, shape: turnedLetters(piece.shape, turn) }] : [];
  });
  const earlier = new Set(moves.slice(0, -1).map(({ piece }) => piece));
  const inHand = atSeats(level).filter(({ piece }) => !earlier.has(piece.id));
  return (
    <>
      <FitBoard outline={outlineOf(level)} />
      <Pieces placedPieces={placed} classOf={(id) => (earlier.has(id) ? '' : 'arriving')} />
      <Pieces
        placedPieces={inHand}
        classOf={(id) => (step?.fitting.includes(id) ? 'fitting' : 'faint')}
      />
      {step && <path className="step-change" d={squaresPath([step.target], 0.08)} />}
    </>
  );
}
