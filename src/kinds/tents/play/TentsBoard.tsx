import { memo, useId, type ReactElement, type ReactNode } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Ground } from '../../../kit/ui/board/Ground.tsx';
import type { Link } from '../types.ts';
import { TentArt, TreeArt } from './art.tsx';

export interface Clue {
  value: number | null;
  /** `hidden` is a clue that the player is not given. */
  look?: 'hidden' | 'wrong' | 'ticked';
}

interface TentsBoardProps {
  /** Rows of `X R T G`, where `t` is a faint tent. */
  grid: readonly string[];
  rowClues: readonly Clue[];
  colClues: readonly Clue[];
  links?: readonly Link[];
  /** Drawn over the ground, under the trees and tents. */
  children?: ReactNode;
}

const [tree, tent] = [<TreeArt />, <TentArt />];

/** On larger boards an element for each figure takes longer to paint than a frame lasts. */
const mostCellsDrawnSingly = 900;

/** A Tents board in cell units. Row clues stand in the column after the last, column clues below. */
export function TentsBoard(props: TentsBoardProps): ReactElement {
  const { grid, rowClues, colClues, links = [], children } = props;
  const id = useId();
  const [height, width] = [grid.length, grid[0].length];
  const isLarge = height * width > mostCellsDrawnSingly;
  const Row = isLarge ? PatternedFigures : Figures;
  return (
    <g className="tents-board" data-width={width} data-height={height}>
      <defs>
        <g id={`${id}R`}>{tree}</g>
        <g id={`${id}T`}>{tent}</g>
        {isLarge &&
          [...'RTt'].map((letter) => (
            <pattern
              key={letter}
              id={`${id}fill${letter}`}
              width="1"
              height="1"
              patternUnits="userSpaceOnUse"
            >
              <use
                href={`#${id}${letter.toUpperCase()}`}
                className={letter === 't' ? 'tents-faint' : undefined}
              />
            </pattern>
          ))}
      </defs>
      <Cells width={width} height={height} />
      {grid.map((letters, row) => (
        <Grass key={row} row={row} letters={letters} />
      ))}
      {children}
      <path className="tents-link" d={links.map(linkPath).join('')} />
      {grid.map((letters, row) => (
        <Row key={row} row={row} letters={letters} art={id} />
      ))}
      {rowClues.map((clue, row) => (
        <ClueText key={row} row={row} column={width} {...clue} />
      ))}
      {colClues.map((clue, column) => (
        <ClueText key={column} row={height} column={column} {...clue} />
      ))}
    </g>
  );
}

const Cells = memo(function Cells(size: { width: number; height: number }) {
  const id = useId();
  return (
    <Ground>
      <pattern id={id} width="1" height="1" patternUnits="userSpaceOnUse">
        <path className="tents-cell" d={squaresPath([[0, 0]])} />
      </pattern>
      <rect {...size} fill={`url(#${id})`} />
    </Ground>
  );
});

// Rows are memoised, so an edit of a large board redraws only those that it touches.
const Grass = memo(function Grass({ row, letters }: { row: number; letters: string }) {
  const green = cellsWhere([letters], (letter) => 'RTG'.includes(letter));
  return <path className="tents-grass" d={squaresPath(green.map(([, column]) => [row, column]))} />;
});

interface RowProps {
  row: number;
  letters: string;
  art: string;
}

const PatternedFigures = memo(function PatternedFigures({ row, letters, art }: RowProps) {
  return [...'RTt'].map((figure) => {
    const cells = cellsWhere([letters], (letter) => letter === figure);
    const squares = cells.map(([, column]) => `M${column} ${row}h1v1h-1z`).join('');
    return squares && <path key={figure} d={squares} fill={`url(#${art}fill${figure})`} />;
  });
});

const Figures = memo(function Figures({ row, letters, art }: RowProps) {
  return cellsWhere([letters], (letter) => 'RTt'.includes(letter)).map(([, column]: Cell) => (
    <use
      key={column}
      href={`#${art}${letters[column].toUpperCase()}`}
      className={letters[column] === 't' ? 'tents-faint' : undefined}
      data-figure={letters[column]}
      x={column}
      y={row}
    />
  ));
});

const ClueText = memo(function ClueText(props: Clue & { row: number; column: number }) {
  const { value, look = '', row, column } = props;
  // Browsers round font sizes under a pixel, so the text is drawn large and scaled down.
  return (
    <text
      className={`tents-clue ${look}`}
      transform={`translate(${column + 0.5} ${row + 0.5}) scale(.02)`}
    >
      {value ?? (look === 'hidden' ? '?' : '')}
    </text>
  );
});

function linkPath({ tree, tent }: Link): string {
  const [down, across] = [tent[0] - tree[0], tent[1] - tree[1]];
  const [x, y] = [tree[1] + 0.5 + across * 0.38, tree[0] + 0.5 + down * 0.38];
  return `M${x} ${y + Math.abs(across) * 0.12}l${across * 0.24} ${down * 0.24}`;
}
