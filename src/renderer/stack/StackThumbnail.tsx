import type { ReactElement } from 'react';
import type { StackLevel } from '../../engine/stack/level.ts';
import { matrixWidth } from '../../engine/stack/pieces.ts';
import { cellsWhere } from '../../player/cells.ts';
import { Blocks } from '../../player/stack/Blocks.tsx';

export function StackThumbnail({ level: { field } }: { level: StackLevel }): ReactElement {
  const height = Math.max(matrixWidth, field.length);
  return (
    <svg
      className="stack-thumbnail"
      viewBox={`0 ${field.length - height} ${matrixWidth} ${height}`}
    >
      {[...new Set(field.join('').replaceAll('_', ''))].map((letter) => (
        <Blocks key={letter} letter={letter} cells={cellsWhere(field, (each) => each === letter)} />
      ))}
    </svg>
  );
}
