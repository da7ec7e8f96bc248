import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../../engine/cell.ts';
import type { TentsLevel } from '../../../engine/tents/level.ts';
import type { CaseQuery } from '../../../engine/tents/proof/rules.ts';
import type { TentsState } from '../../../engine/tents/types.ts';
import { arrowSteps } from '../../../player/cells.ts';
import { Stage } from '../../../player/Stage.tsx';
import { TentsBoard } from '../../../player/tents/TentsBoard.tsx';
import { Marks } from './Marks.tsx';

interface PickBoardProps {
  level: TentsLevel;
  state: TentsState;
  onPick(query: CaseQuery): void;
  onCancel(): void;
}

/** The board while a rule waits for a cell, or for a line, which is picked by its clue. */
export function PickBoard({ level, state, onPick, onCancel }: PickBoardProps): ReactElement {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const [height, width] = [level.grid.length, level.grid[0].length];

  function queryAt([row, column]: Cell): CaseQuery | null {
    if (row < 0 || column < 0 || row > height || column > width) return null;
    if (row === height) return column < width ? { column } : null;
    return column === width ? { row } : { cell: [row, column] };
  }

  function pick(cell: Cell): void {
    const query = queryAt(cell);
    if (query) onPick(query);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const [down, across] = arrowSteps[key] ?? [0, 0];
    const to: Cell = [cursor[0] + down, cursor[1] + across];
    if (key === 'Escape') onCancel();
    else if (key === ' ' || key === 'Enter') pick(cursor);
    else if (!(key in arrowSteps)) return false;
    else if (queryAt(to)) setCursor(to);
    return true;
  }

  let place = describeCell(cursor);
  if (cursor[0] === height) place = `clue of column ${cursor[1] + 1}`;
  if (cursor[1] === width) place = `clue of row ${cursor[0] + 1}`;
  return (
    <>
      <Stage
        label="Pick a cell or a clue"
        bounds={{ x: -0.3, y: -0.1, width: width + 1.3, height: height + 1 }}
        announcement={place}
        onPress={(_, { x, y }) => pick([Math.floor(y), Math.floor(x)])}
        onKey={onKey}
      >
        <TentsBoard
          {...state}
          rowClues={level.rowClues.map((value) => ({ value }))}
          colClues={level.colClues.map((value) => ({ value }))}
        />
        <Marks look="play-cursor" cells={[cursor]} />
      </Stage>
      <div className="play-tools">
        <button className="button" onClick={onCancel}>
          Cancel <kbd>Esc</kbd>
        </button>
      </div>
    </>
  );
}
