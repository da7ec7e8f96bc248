import type { ReactElement } from 'react';
import type { FitLevel } from '../../engine/fit/level.ts';
import { outlineOf, pieceId } from '../../engine/fit/shape.ts';
import { shownPieces } from '../../engine/fit/shown.ts';
import { areaPath } from '../../engine/picture/polyomino.ts';
import { atSeats, boundsOf } from '../../player/fit/lying.ts';
import { pieceStyle } from '../../player/fit/PieceShape.tsx';
import { useWindow } from '../state/window.ts';

/** The designer sees the cut. That is the solution, so a tester sees the opening. */
export function FitThumbnail({ level }: { level: FitLevel }): ReactElement {
  const isTesting = useWindow(({ view }) => view === 'playtest');
  const lying = isTesting
    ? atSeats(level, shownPieces(level))
    : level.pieces.flatMap((piece) =>
        piece.home ? [{ piece, shape: piece.shape, at: piece.home }] : [],
      );
  const { x, y, width, height } = boundsOf(level, isTesting ? lying : []);
  return (
    <svg className="fit-thumbnail" viewBox={`${x} ${y} ${width} ${height}`}>
      <path className="fit-cell" d={areaPath(outlineOf(level))} />
      {lying.map(({ piece, shape, at }, index) => (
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
