import type { ReactElement } from 'react';
import { outlineOf } from '../../engine/fit/shape.ts';
import { cellsWhere, squaresPath } from '../../player/cells.ts';
import { FitBoard } from '../../player/fit/FitBoard.tsx';
import { Hatching } from '../editor/Hatching.tsx';
import { FaultBorders, faultsAbout, Pieces } from './Pieces.tsx';
import type { FitBoardProps } from './props.ts';
import { asCut } from './seating.ts';

/** The pieces at their homes, and the loose ones beside the board. */
export function CutBoard({ shown, findings, selectedId }: FitBoardProps): ReactElement {
  const lying = asCut(shown);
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
      <Pieces lying={lying} classOf={(id) => (id === selectedId ? 'selected' : '')} />
      {isBeingCut && (
        <Hatching tone="error" d={squaresPath(faults.flatMap(({ cells }) => cells))} />
      )}
      <FaultBorders lying={lying} faults={faults} />
    </>
  );
}
