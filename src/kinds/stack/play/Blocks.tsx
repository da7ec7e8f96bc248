import './stack.css';
import type { ReactElement } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { cellsOf, type PieceName } from '../pieces.ts';

interface BlocksProps {
  /** A piece's name, or `X` for grey. */
  letter: string;
  cells: readonly Cell[];
  className?: string;
}

export function Blocks({ letter, cells, className = '' }: BlocksProps): ReactElement {
  return (
    <g className={`stack-blocks stack-${letter} ${className}`} data-letter={letter}>
      <path d={squaresPath(cells, 0.03, 0.12)} />
      <path className="stack-face" d={squaresPath(cells, 0.2, 0.06)} />
    </g>
  );
}

/** A piece as it spawns, centred on the origin. */
export function PieceArt({
  piece,
  rotation = 0,
}: {
  piece: PieceName;
  rotation?: number;
}): ReactElement {
  const cells = cellsOf({ piece, rotation, row: 0, column: 0 });
  const middle = (axis: 0 | 1): number => {
    const places = cells.map((cell) => cell[axis]);
    return (Math.min(...places) + Math.max(...places) + 1) / 2;
  };
  return (
    <g transform={`translate(${-middle(1)} ${-middle(0)})`}>
      <Blocks letter={piece} cells={cells} />
    </g>
  );
}
