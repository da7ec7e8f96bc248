import { useMemo, type ReactElement } from 'react';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import type { TentsLevel } from '../level.ts';
import { apply, start } from '../moves.ts';
import { TentsBoard, type Clue } from '../play/TentsBoard.tsx';
import type { Tick } from '../types.ts';
import type { TentsEditorProps } from './state.ts';

interface StepBoardProps {
  point: NonNullable<TentsEditorProps['point']>;
}

/** The board after a step of the walk, with what the step changes and why. */
export function StepBoard({ point }: StepBoardProps): ReactElement {
  const { level } = point;
  const { grid, links } = useMemo(
    () => point.moves.reduce((state, move) => apply(level, state, move), start(level)),
    [level, point],
  );
  const { step, cells, is } = point;
  const found = point.steps.flatMap(({ evidence }) => evidence?.clues ?? []);
  const cluesOf = (axis: Tick['axis'], clues: (number | null)[]): Clue[] =>
    clues.map((value, index): Clue => {
      const worked = found.find((each) => each.axis === axis && each.index === index);
      return worked ? { value: worked.clue, look: 'hidden' } : { value };
    });
  return (
    <>
      <TentsBoard
        grid={grid}
        links={links}
        rowClues={cluesOf('row', level.rowClues)}
        colClues={cluesOf('column', level.colClues)}
      >
        <path className="step-reason" d={squaresPath(step?.because ?? [], 0.06)} />
        <path
          className={is === 'contradiction' ? 'finding-mark error' : 'step-change'}
          data-testid="step-cells"
          d={squaresPath(cells, 0.05)}
        />
      </TentsBoard>
      {step && <Lines level={level} rows={step.rows} columns={step.columns} />}
    </>
  );
}

interface LinesProps {
  level: TentsLevel;
  rows: number[];
  columns: number[];
}

/** Frames whole lines, with their clues. */
function Lines({ level: { grid }, rows, columns }: LinesProps): ReactElement {
  return (
    <g className="step-line">
      {rows.map((row) => (
        <rect key={`r${row}`} x="0" y={row} width={grid[0].length + 0.95} height="1" rx=".14" />
      ))}
      {columns.map((column) => (
        <rect key={`c${column}`} x={column} y="0" width="1" height={grid.length + 0.95} rx=".14" />
      ))}
    </g>
  );
}
