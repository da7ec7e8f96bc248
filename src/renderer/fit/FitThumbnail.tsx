import type { ReactElement } from 'react';
import type { FitLevel } from '../../engine/fit/level.ts';
import { outlineOf } from '../../engine/fit/shape.ts';
import { areaPath } from '../../engine/picture/polyomino.ts';
import { pieceStyle } from '../../player/fit/PieceShape.tsx';

export function FitThumbnail({ level }: { level: FitLevel }): ReactElement {
  return (
    <svg className="fit-thumbnail" viewBox={`0 0 ${level.cols} ${level.rows}`}>
      <path className="fit-cell" d={areaPath(outlineOf(level))} />
      {level.pieces.map(
        ({ id, shape, home }) =>
          home && (
            <path
              key={id}
              className="fit-area"
              style={pieceStyle(id)}
              transform={`translate(${home[1]} ${home[0]})`}
              d={areaPath(shape)}
            />
          ),
      )}
    </svg>
  );
}
