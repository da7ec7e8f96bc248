import type { ReactElement } from 'react';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import type { TentsLevel } from '../level.ts';

export function TentsThumbnail({ level: { grid } }: { level: TentsLevel }): ReactElement {
  const [height, width] = [grid.length, grid[0].length];
  const squares = (mark: string): string =>
    squaresPath(
      cellsWhere(grid, (letter) => letter === mark),
      0.05,
      0.3,
    );
  return (
    <svg className="tents-thumbnail" viewBox={`-0.4 -0.4 ${width + 0.8} ${height + 0.8}`}>
      <path className="trees" d={squares('R')} />
      <path fill="#e07f30" d={squares('T')} />
    </svg>
  );
}
