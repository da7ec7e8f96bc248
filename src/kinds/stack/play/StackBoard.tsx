import type { ReactElement, ReactNode } from 'react';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { matrixHeight, matrixWidth, type PieceName } from '../pieces.ts';
import { Blocks, PieceArt } from './Blocks.tsx';
import { holdLeft, queueLeft, slot, slotCorner } from './layout.ts';

interface MatrixProps {
  matrix: readonly string[];
  /** The first row drawn. */
  top: number;
  children?: ReactNode;
}

/** The matrix and its settled blocks, in cell units. */
export function Matrix({ matrix, top, children }: MatrixProps): ReactElement {
  const empty = cellsWhere(matrix, (letter) => letter === '_').filter(([row]) => row >= top);
  const letters = [...new Set(matrix.join(''))].filter((letter) => letter !== '_');
  return (
    <g data-matrix={matrix.join('/')}>
      <rect
        className="stack-well"
        x="-0.12"
        y={top - 0.12}
        width={matrixWidth + 0.24}
        height={matrixHeight - top + 0.24}
        rx=".25"
      />
      <path className="stack-cell" d={squaresPath(empty, 0.04, 0.1)} />
      {top < 2 && <path className="stack-skyline" d={`M0 2h${matrixWidth}`} />}
      {letters.map((letter) => (
        <Blocks
          key={letter}
          letter={letter}
          cells={cellsWhere(matrix, (each) => each === letter)}
        />
      ))}
      {children}
    </g>
  );
}

interface StackBoardProps extends MatrixProps {
  queue: string;
  /** `undefined` when the level has no hold. */
  held: PieceName | null | undefined;
}

export function StackBoard({ queue, held, ...matrix }: StackBoardProps): ReactElement {
  const { top } = matrix;
  return (
    <g className="stack-board" data-queue={queue} data-held={held ?? ''}>
      <Heading x={holdLeft} y={top} text={held === undefined ? 'No hold' : 'Hold'} />
      {held !== undefined && <Slot x={holdLeft} y={slotCorner(top, 0).y} piece={held} />}
      <Heading x={queueLeft} y={top} text="Queue" />
      {[...queue].map((piece, index) => (
        <Slot key={index} {...slotCorner(top, index)} piece={piece as PieceName} />
      ))}
      <Matrix {...matrix} />
    </g>
  );
}

function Heading({ x, y, text }: { x: number; y: number; text: string }): ReactElement {
  return (
    <text
      className="stack-heading"
      transform={`translate(${x + slot.width / 2} ${y + 0.3}) scale(.02)`}
    >
      {text}
    </text>
  );
}

function Slot({ x, y, piece }: { x: number; y: number; piece: PieceName | null }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        className="stack-slot"
        x=".06"
        y=".06"
        width={slot.width - 0.12}
        height={slot.height - 0.12}
        rx=".2"
      />
      {piece && (
        <g transform={`translate(${slot.width / 2} ${slot.height / 2}) scale(.52)`}>
          <PieceArt piece={piece} />
        </g>
      )}
    </g>
  );
}
