import { Fragment, type ReactElement } from 'react';
import { matrixHeight } from '../../kinds/stack/pieces.ts';
import { Blocks } from '../../kinds/stack/play/Blocks.tsx';
import type { Cell } from '../../kit/cell.ts';
import { squaresPath } from '../../kit/ui/board/cells.ts';
import { compareOutput } from '../plan-results.ts';
import type { ComparedLine, ComparedRow } from '../plan-results.ts';

const blockOfColour: Record<string, string | undefined> = {
  c: 'I',
  y: 'O',
  m: 'T',
  g: 'S',
  r: 'Z',
  b: 'J',
  o: 'L',
};

/** Rows that are drawn together: one grid, or a run of text. */
function bandsOf(rows: ComparedRow[]): ComparedRow[][] {
  const shapeOf = ({ expected, actual }: ComparedRow): string =>
    [expected, actual].map(({ isGrid }) => isGrid).join();
  const bands: ComparedRow[][] = [];
  for (const row of rows) {
    const band = bands.at(-1);
    if (band && band.length < matrixHeight && shapeOf(band[0]) === shapeOf(row)) band.push(row);
    else bands.push([row]);
  }
  return bands;
}

interface ComparisonProps {
  expected: string[];
  /** Absent until the test has run. */
  actual: string[] | undefined;
}

export function Comparison({ expected, actual }: ComparisonProps): ReactElement {
  const bands = bandsOf(compareOutput(expected, actual ?? expected));
  const sides = actual ? (['expected', 'actual'] as const) : (['expected'] as const);
  return (
    <div className="protocol-comparison" data-sides={sides.length}>
      {sides.map((side) => (
        <h3 key={side} className="heading">
          {side}
        </h3>
      ))}
      {bands.length === 0 &&
        sides.map((side) => (
          <p key={side} className="muted">
            No output
          </p>
        ))}
      {bands.map((band, at) => (
        <Fragment key={at}>
          {sides.map((side) => {
            const lines = band.map((row) => row[side]);
            return (
              <div key={side} data-side={side}>
                {lines[0].isGrid ? <Grid lines={lines} /> : <Text lines={lines} />}
              </div>
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}

function Text({ lines }: { lines: ComparedLine[] }): ReactElement {
  return (
    <pre>
      {lines.map(({ parts }, at) => {
        const part = parts.at(0);
        if (!part)
          return (
            <div key={at} className="muted">
              (no line)
            </div>
          );
        return (
          <div key={at}>{part.differs ? <mark>{part.text || ' '}</mark> : part.text || ' '}</div>
        );
      })}
    </pre>
  );
}

function Grid({ lines }: { lines: ComparedLine[] }): ReactElement {
  const cells = lines.flatMap(({ parts }, row) =>
    parts.map((part, column) => ({ ...part, cell: [row, column] as Cell })),
  );
  const cellsOf = (letter: string): Cell[] =>
    cells.filter(({ text }) => text === letter).map(({ cell }) => cell);
  const letters = [...new Set(cells.map(({ text }) => text))].filter((text) => text !== '.');
  const marked = cells.filter(({ differs }) => differs);
  const width = Math.max(...lines.map(({ parts }) => parts.length)) + 0.3;
  const height = lines.length + 0.3;
  const marks = marked.map(
    ({ text, cell }) => `; column ${cell[1]}, row ${cell[0]} is ${text === '.' ? 'empty' : text}`,
  );
  return (
    <svg
      role="img"
      aria-label={`A grid of ${lines.length} rows${marks.join('')}`}
      style={{ width: `calc(${width} * var(--cell))` }}
      viewBox={`-.15 -.15 ${width} ${height}`}
    >
      <rect
        className="stack-well"
        x="-.12"
        y="-.12"
        width={width - 0.06}
        height={height - 0.06}
        rx=".25"
      />
      <path className="stack-cell" d={squaresPath(cellsOf('.'), 0.04, 0.1)} />
      {letters.map((letter) => (
        <Blocks
          key={letter}
          letter={blockOfColour[letter.toLowerCase()] ?? 'X'}
          cells={cellsOf(letter)}
        />
      ))}
      {cells
        .filter(({ text, differs }) => differs || text !== text.toLowerCase())
        .map(({ text, differs, cell: [row, column] }) => (
          <g
            key={`${row} ${column}`}
            className={differs ? 'protocol-cell differs' : 'protocol-cell'}
            data-cell={`${row},${column}`}
            data-empty={text === '.'}
            transform={`translate(${column + 0.5} ${row + 0.5}) scale(.05)`}
          >
            {differs && <rect x="-9" y="-9" width="18" height="18" rx="3" />}
            <text>{text === '.' ? '×' : text}</text>
          </g>
        ))}
    </svg>
  );
}
