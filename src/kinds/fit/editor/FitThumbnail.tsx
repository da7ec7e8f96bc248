import type { ReactElement } from 'react';
import { areaPath } from '../../../kit/picture/polyomino.ts';
import type { ThumbnailProps } from '../../../kit/ui/editor/editor-view.ts';
import type { FitLevel } from '../level.ts';
import { pieceStyle } from '../play/PieceShape.tsx';
import { atHomes, atSeats, boundsOf } from '../play/placed-pieces.ts';
import { givenOf, outlineOf, pieceId } from '../shape.ts';
import { shownPieces } from '../shown.ts';

/** The designer sees the cut. That is the solution, so a tester sees the opening. */
export function FitThumbnail({ level, isTesting }: ThumbnailProps<FitLevel>): ReactElement {
  const placedPieces = isTesting
    ? [...atSeats(level, shownPieces(level)), ...atHomes(givenOf(level))]
    : atHomes(level.pieces);
  const { x, y, width, height } = boundsOf(level, isTesting ? placedPieces : []);
  return (
    <svg className="fit-thumbnail" viewBox={`${x} ${y} ${width} ${height}`}>
      <path className="fit-cell" d={areaPath(outlineOf(level))} />
      {placedPieces.map(({ piece, shape, at }, index) => (
        <path
          key={piece.id}
          className="fit-area"
          style={pieceStyle(isTesting ? pieceId(index) : piece.id)}
          transform={`translate(${at[1]} ${at[0]})`}
          d={areaPath(shape)}
        />
      ))}
    </svg>
  );
}
