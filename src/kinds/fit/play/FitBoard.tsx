import './fit.css';
import { memo, type ReactElement } from 'react';
import { cellsOf } from '../../../kit/cell.ts';
import { borderPath } from '../../../kit/picture/polyomino.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Ground } from '../../../kit/ui/board/Ground.tsx';

/** The empty board, in cell units. */
export function FitBoard({ outline }: { outline: readonly string[] }): ReactElement {
  return <Cells rows={outline.join('/')} />;
}

// The paths of a large board are long, and most edits leave its outline as it is.
const Cells = memo(function Cells({ rows }: { rows: string }): ReactElement {
  const outline = rows.split('/');
  return (
    <Ground>
      <g className="fit-board">
        <path className="fit-cell" d={squaresPath(cellsOf(outline), 0.035, 0.1)} />
        <path className="fit-border" d={borderPath(outline)} />
      </g>
    </Ground>
  );
});
