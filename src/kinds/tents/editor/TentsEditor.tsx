import './tents-editor.css';
import { useMemo, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { areaOf } from '../../../kit/ui/board/cells.ts';
import { useCursor } from '../../../kit/ui/editor/cursor.ts';
import { useBoardPointer } from '../../../kit/ui/editor/drag.ts';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import type { TentsLevel } from '../level.ts';
import { boardBounds, clueAt, isCellOrClue } from '../play/layout.ts';
import { editableDrawingOf, figureAt, type Drawing } from './drawing.ts';
import { EditorBoard, SolutionSwitch } from './EditorBoard.tsx';
import { digitKeys, tentsPointer, useTentsKeyboard } from './input.tsx';
import { useTentsSettings, type TentsEditorProps } from './state.ts';
import { StepBoard } from './StepBoard.tsx';
import { TechniqueKey } from './TechniqueOverlay.tsx';
import { TentsToolBar } from './TentsToolBar.tsx';

export function TentsEditor(props: TentsEditorProps): ReactElement {
  const { level, peek, point } = props;
  const show = useTentsSettings((settings) => settings.show);
  const pointer = useBoardPointer(props);
  const [cursor, setCursor] = useCursor((cell) => isCellOrClue(level, cell));
  const isOnClue = clueAt(level, cursor) !== undefined;
  const drawing = useMemo(() => editableDrawingOf(level), [level]);
  const { pressBoard, grabTool } = tentsPointer(props, pointer, setCursor);
  const onKey = useTentsKeyboard(props, cursor, setCursor);
  return (
    <>
      <TentsToolBar {...props} isOnClue={isOnClue} onGrab={grabTool} />
      <Viewport
        label="Tents board"
        bounds={boardBounds(peek ?? level)}
        boardRef={pointer.ref}
        cursor={areaOf(cursor)}
        cursorLook={isOnClue ? 'typing' : undefined}
        announcement={describePlace(level, drawing, cursor)}
        ownKeys={isOnClue ? digitKeys : undefined}
        legend={<SolutionSwitch isHidden={point !== null} />}
        onPress={pressBoard}
        onKey={onKey}
      >
        {point ? <StepBoard point={point} /> : <EditorBoard />}
      </Viewport>
      {show === 'techniques' && <TechniqueKey />}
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
