import './tents-editor.css';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { CellFrame } from '../../../kit/ui/board/BoardPane.tsx';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import type { TentsLevel } from '../level.ts';
import { boardBounds, clueAt, isCellOrClue } from '../play/layout.ts';
import { drawingOf, figureAt, type Drawing } from './drawing.ts';
import { EditorBoard } from './EditorBoard.tsx';
import type { TentsEditorProps } from './props.ts';
import { useTentsSettings } from './settings.ts';
import { SolutionSwitch } from './SolutionSwitch.tsx';
import { StepBoard } from './StepBoard.tsx';
import { TechniqueKey } from './TechniqueOverlay.tsx';
import { TentsToolBar } from './TentsToolBar.tsx';
import { digitKeys, useTentsKeyboard } from './use-keyboard.ts';
import { useTentsPointer } from './use-pointer.tsx';

export function TentsEditor(props: TentsEditorProps): ReactElement {
  const { level, shown, point, answer } = props;
  const show = useTentsSettings((settings) => settings.show);
  const board = useRef<SVGGElement>(null);
  const [lastCursor, setCursor] = useState<Cell>([0, 0]);
  // The board may have shrunk from under the cursor.
  const cursor: Cell = isCellOrClue(level, lastCursor) ? lastCursor : [0, 0];
  const isOnClue = clueAt(level, cursor) !== undefined;
  const drawing = useMemo(() => drawingOf(level), [level]);
  const { landing, pressBoard, grabTool } = useTentsPointer(props, board, setCursor);
  const onKey = useTentsKeyboard(props, cursor, setCursor);
  return (
    <>
      <TentsToolBar {...props} isOnClue={isOnClue} onGrab={grabTool} />
      <Viewport
        label="Tents board"
        bounds={boardBounds(shown)}
        boardRef={board}
        cursor={cursor}
        announcement={describePlace(level, drawing, cursor)}
        ownKeys={isOnClue ? digitKeys : undefined}
        legend={<SolutionSwitch {...props} />}
        onPress={pressBoard}
        onKey={onKey}
      >
        {point && answer ? (
          <StepBoard level={answer.level} point={point} />
        ) : (
          <EditorBoard {...props} />
        )}
        {landing && <CellFrame className="landing" cell={landing} />}
        <CellFrame className={isOnClue ? 'cursor typing' : 'cursor'} cell={cursor} />
      </Viewport>
      {show === 'techniques' && <TechniqueKey walk={answer?.analysis.walk ?? []} />}
    </>
  );
}

const figureNames = { X: 'empty', R: 'tree', t: 'tent', T: 'given tent', G: 'given grass' };

function describePlace(level: TentsLevel, drawing: Drawing, cell: Cell): string {
  const clue = clueAt(level, cell);
  if (!clue) return `${describeCell(cell)}: ${figureNames[figureAt(drawing, cell) ?? 'X']}`;
  const [axis, index] = clue;
  const { value, isHidden } = drawing.clues[axis][index];
  return `clue of ${axis} ${index + 1}: ${isHidden ? 'hidden' : value}`;
}
