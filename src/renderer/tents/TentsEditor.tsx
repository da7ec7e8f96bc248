import './tents-editor.css';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../engine/cell.ts';
import type { TentsLevel } from '../../engine/tents/level.ts';
import { Viewport } from '../editor/Viewport.tsx';
import { drawingOf, figureAt, type Drawing } from './drawing.ts';
import { EditorBoard } from './EditorBoard.tsx';
import { clueAt } from './gesture.ts';
import type { TentsEditorProps } from './props.ts';
import { useTentsSettings } from './settings.ts';
import { SolutionSwitch } from './SolutionSwitch.tsx';
import { TechniqueKey } from './TechniqueOverlay.tsx';
import { TentsToolBar } from './TentsToolBar.tsx';
import { digitKeys, useTentsKeyboard } from './use-keyboard.ts';
import { useTentsPointer } from './use-pointer.tsx';

export function TentsEditor(props: TentsEditorProps): ReactElement {
  const { level, shown } = props;
  const { tool, show } = useTentsSettings();
  const board = useRef<SVGGElement>(null);
  const [lastCursor, setCursor] = useState<Cell>([0, 0]);
  // The board may have shrunk from under the cursor.
  const [row, column] = lastCursor;
  const isThere = level.grid[row]?.[column] !== undefined || clueAt(level, lastCursor);
  const cursor: Cell = isThere ? lastCursor : [0, 0];
  const isOnClue = clueAt(level, cursor) !== undefined;
  const drawing = useMemo(() => drawingOf(level), [level]);
  const { landing, pressBoard, grabTool } = useTentsPointer(props, board, tool, setCursor);
  const onKeyDown = useTentsKeyboard(props, tool, cursor, setCursor);
  return (
    <>
      <TentsToolBar {...props} isOnClue={isOnClue} onGrab={grabTool} />
      <Viewport
        label="Tents board"
        bounds={{ x: -0.3, y: 0, width: shown.grid[0].length + 1.3, height: shown.grid.length + 1 }}
        boardRef={board}
        cursor={cursor}
        announcement={describePlace(level, drawing, cursor)}
        ownKeys={isOnClue ? digitKeys : undefined}
        legend={<SolutionSwitch {...props} />}
        onPress={pressBoard}
        onKeyDown={onKeyDown}
      >
        <EditorBoard {...props} />
        {landing && <CellFrame className="landing" cell={landing} />}
        <CellFrame className={isOnClue ? 'cursor typing' : 'cursor'} cell={cursor} />
      </Viewport>
      {show === 'techniques' && <TechniqueKey walk={props.answer?.analysis.walk ?? []} />}
    </>
  );
}

function CellFrame({ className, cell }: { className: string; cell: Cell }): ReactElement {
  return <rect className={className} x={cell[1]} y={cell[0]} width="1" height="1" rx=".12" />;
}

const figureNames = { X: 'empty', R: 'tree', t: 'tent', T: 'given tent', G: 'given grass' };

function describePlace(level: TentsLevel, drawing: Drawing, cell: Cell): string {
  const clue = clueAt(level, cell);
  if (!clue) return `${describeCell(cell)}: ${figureNames[figureAt(drawing, cell) ?? 'X']}`;
  const [axis, index] = clue;
  const { value, isHidden } = drawing.clues[axis][index];
  return `clue of ${axis} ${index + 1}: ${isHidden ? 'hidden' : value}`;
}
