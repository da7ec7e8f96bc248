import type { ReactElement } from 'react';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Hatching } from '../../../kit/ui/editor/Hatching.tsx';
import { FitBoard } from '../play/FitBoard.tsx';
import { outlineOf } from '../shape.ts';
import { FaultBorders, faultsAbout, Pieces } from './Pieces.tsx';
import type { FitBoardProps } from './props.ts';
import { asCut } from './seating.ts';

/** The pieces at their homes, and the loose ones beside the board. */
export function CutBoard({ shown, findings, selectedId }: FitBoardProps): ReactElement {
  const placedPieces = asCut(shown);
  const outline = outlineOf(shown);
  const faults = faultsAbout('cut', findings);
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
