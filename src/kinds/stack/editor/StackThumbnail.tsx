import type { ReactElement } from 'react';
import { cellsWhere } from '../../../kit/grid.ts';
import type { StackLevel } from '../level.ts';
import { matrixWidth } from '../pieces.ts';
import { Blocks } from '../play/Blocks.tsx';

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
