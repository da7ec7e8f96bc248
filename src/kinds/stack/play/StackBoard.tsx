import { memo, type ReactElement, type ReactNode } from 'react';
import { cellsIn, cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Ground } from '../../../kit/ui/board/Ground.tsx';
import type { Point } from '../../../kit/ui/board/pointer.ts';
import { useWords } from '../../../kit/ui/dress.ts';
import { matrixHeight, matrixWidth, type PieceName } from '../pieces.ts';
import { Blocks, PieceArt } from './Blocks.tsx';
import { holdLeft, queueLeft, slot, slotCorner } from './layout.ts';
import { words } from './words.ts';

interface MatrixProps {
  matrix: readonly string[];
  /** The first row drawn. */
  top: number;
  children?: ReactNode;
}

/** The matrix and its settled blocks, in cell units. */
export function Matrix({ matrix, top, children }: MatrixProps): ReactElement {
  return (
    <g data-matrix={matrix.join('/')}>
      <Well top={top} />
      {matrix.map((letters, row) => (
        <Row key={row} row={row} letters={letters} />
      ))}
      {children}
    </g>
  );
}

const Well = memo(function Well({ top }: { top: number }) {
  const cells = cellsIn({ top, left: 0, width: matrixWidth, height: matrixHeight - top });
  return (
    <Ground>
      <rect
        className="stack-well"
        x="-0.12"
        y={top - 0.12}
        width={matrixWidth + 0.24}
        height={matrixHeight - top + 0.24}
        rx=".25"
      />
      <path className="stack-cell" d={squaresPath(cells, 0.04, 0.1)} />
      {top < 2 && <path className="stack-skyline" d={`M0 2h${matrixWidth}`} />}
    </Ground>
  );
});

// Rows are memoised, so an edit redraws only those that it touches.
const Row = memo(function Row({ row, letters }: { row: number; letters: string }) {
  return [...new Set(letters.replaceAll('_', ''))].map((letter) => {
    const found = cellsWhere([letters], (each) => each === letter);
    return <Blocks key={letter} letter={letter} cells={found.map(([, at]) => [row, at])} />;
  });
});

interface StackBoardProps extends MatrixProps {
  queue: string;
  /** `undefined` when the level has no hold. */
  held: PieceName | null | undefined;
}

export function StackBoard({ queue, held, ...matrix }: StackBoardProps): ReactElement {
  const { top } = matrix;
  const say = useWords(words);
  return (
    <g className="stack-board" data-queue={queue} data-held={held ?? ''}>
      <Heading
        x={holdLeft}
        y={top}
        text={say(held === undefined ? 'stack.noHold' : 'stack.hold')}
      />
      {held !== undefined && <Slot x={holdLeft} y={slotCorner(top, 0).y} piece={held} />}
      <Heading x={queueLeft} y={top} text={say('stack.queue')} />
      {[...queue].map((piece, index) => (
        <Slot key={index} {...slotCorner(top, index)} piece={piece as PieceName} />
      ))}
      <Matrix {...matrix} />
    </g>
  );
}

function Heading({ x, y, text }: { x: number; y: number; text: string }): ReactElement {
  // A long translation shrinks to the width of the slot.
  const scale = Math.min(0.02, slot.width / (11 * text.length));
  return (
    <text
      className="stack-heading"
      transform={`translate(${x + slot.width / 2} ${y + 0.3}) scale(${scale})`}
    >
      {text}
    </text>
  );
}

const Slot = memo(function Slot({ x, y, piece }: Point & { piece: PieceName | null }) {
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
});
