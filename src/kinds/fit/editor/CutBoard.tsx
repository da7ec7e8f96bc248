import type { ReactElement } from 'react';
import { cellsWhere, turnedLetters } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Hatching } from '../../../kit/ui/editor/Hatching.tsx';
import type { FitLevel } from '../level.ts';
import { FitBoard } from '../play/FitBoard.tsx';
import { atHomes, atSeats } from '../play/placed-pieces.ts';
import { givenOf, outlineOf } from '../shape.ts';
import { FaultBorders, faultsAbout, Pieces } from './Pieces.tsx';
import { asCut } from './seating.ts';
import { useShownFit, type FitEditorProps } from './state.ts';

interface CutBoardProps {
  selectedId?: string;
  /** Another cut of the level, which is drawn instead. */
  tiling?: FitLevel;
}

/** The pieces at their homes, and the loose ones beside the board. */
export function CutBoard({ selectedId, tiling }: CutBoardProps): ReactElement {
  const { level, findings } = useShownFit();
  const shown = tiling ?? level;
  const placedPieces = asCut(shown);
  const outline = outlineOf(shown);
  const faults = faultsAbout('cut', tiling ? [] : findings);
  const isBeingCut = shown.pieces.some(({ home }) => home);
  return (
    <>
      <path
        className="fit-hole"
        d={squaresPath(
          cellsWhere(outline, (cell) => cell === '.'),
          0.1,
        )}
      />
      <FitBoard outline={outline} />
      <Pieces placedPieces={placedPieces} classOf={(id) => (id === selectedId ? 'selected' : '')} />
      {isBeingCut && (
        <Hatching tone="error" d={squaresPath(faults.flatMap(({ cells }) => cells))} />
      )}
      <FaultBorders placedPieces={placedPieces} faults={faults} />
    </>
  );
}

interface StepBoardProps {
  point: NonNullable<FitEditorProps['point']>;
}

/** The pieces placed before a step, the one that it places, and those in hand that fit there. */
export function StepBoard({ point: { level, moves, step } }: StepBoardProps): ReactElement {
  const placed = moves.flatMap(({ piece: id, at, turn = 0 }) => {
    const piece = level.pieces.find((each) => each.id === id);
    return piece && at ? [{ piece, at, shape: turnedLetters(piece.shape, turn) }] : [];
  });
  const earlier = new Set(moves.slice(0, -1).map(({ piece }) => piece));
  const inHand = atSeats(level).filter(({ piece }) => !earlier.has(piece.id));
  return (
    <>
      <FitBoard outline={outlineOf(level)} />
      <Pieces
        placedPieces={[...atHomes(givenOf(level)), ...placed]}
        classOf={(id) => (earlier.has(id) ? '' : 'arriving')}
      />
      <Pieces
        placedPieces={inHand}
        classOf={(id) => (step?.fitting.includes(id) ? 'fitting' : 'faint')}
      />
      {step && <path className="step-change" d={squaresPath([step.target], 0.08)} />}
    </>
  );
}
