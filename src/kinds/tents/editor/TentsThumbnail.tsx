import type { ReactElement } from 'react';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import type { TentsLevel } from '../level.ts';

/** Past this many cells, the lines would fill a thumbnail. */
const mostRuled = 20;

export function TentsThumbnail({ level: { grid } }: { level: TentsLevel }): ReactElement {
  const [height, width] = [grid.length, grid[0].length];
  const squares = (mark: string): string =>
    squaresPath(
      cellsWhere(grid, (letter) => letter === mark),
      0.05,
      0.3,
    );
  const ruling = [
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
  ];
  return (
    <svg className="tents-thumbnail" viewBox={`-0.4 -0.4 ${width + 0.8} ${height + 0.8}`}>
      {Math.max(width, height) <= mostRuled && <path className="ruling" d={ruling.join('')} />}
      <path className="trees" d={squares('R')} />
      <path fill="#e07f30" d={squares('T')} />
    </svg>
  );
}
