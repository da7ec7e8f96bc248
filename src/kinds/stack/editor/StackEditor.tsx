import './stack-editor.css';
import { useRef, useState, type ReactElement } from 'react';
import { cellAt } from '../../../kit/ui/board/cells.ts';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import type { StackLevel } from '../level.ts';
import { matrixHeight } from '../pieces.ts';
import { boardBounds, slot, slotCorner, topRowFor } from '../play/layout.ts';
import { letterAt } from './board-edits.ts';
import { EditorBoard } from './EditorBoard.tsx';
import { queueIndexAt } from './gesture.ts';
import { PiecePalette } from './PiecePalette.tsx';
import type { StackEditorProps } from './props.ts';
import { useStackSettings } from './settings.ts';
import { StackToolBar } from './StackToolBar.tsx';
import { StepBoard } from './StepBoard.tsx';
import { useStackKeyboard, type Cursor } from './use-keyboard.ts';
import { useStackPointer } from './use-pointer.tsx';

export function StackEditor(props: StackEditorProps): ReactElement {
  const { level, shown, point, answer } = props;
  const isInQueue = useStackSettings(({ tool }) => tool === 'queue');
  const board = useRef<SVGGElement>(null);
  const [last, setCursor] = useState<Cursor>({ cell: [matrixHeight - 1, 0], slot: Infinity });
  // The view is fitted to the saved level, so that it holds still under a drag.
  const top = topRowFor(level.field.length);
  const cursor: Cursor = {
    cell: [Math.max(top, last.cell[0]), last.cell[1]],
    slot: Math.min(last.slot, level.queue.length),
  };
  const { pressBoard, grabPiece } = useStackPointer(props, board, (at) => {
    const index = queueIndexAt(level, at);
    setCursor(index === undefined ? { ...last, cell: cellAt(at) } : { ...last, slot: index });
  });
  const onKey = useStackKeyboard(props, cursor, setCursor);
  const frame = isInQueue
    ? { ...slotCorner(top, cursor.slot), ...slot }
    : { x: cursor.cell[1], y: cursor.cell[0], width: 1, height: 1 };
  const shownTop = Math.min(top, matrixHeight - shown.field.length);
  return (
    <>
      <StackToolBar {...props} />
      <PiecePalette {...props} onGrab={grabPiece} />
      <Viewport
        label="Stack board"
        bounds={boardBounds(top, level.queue.length + 1)}
        boardRef={board}
        cursor={isInQueue ? undefined : cursor.cell}
        announcement={describePlace(level, cursor, isInQueue)}
        onPress={pressBoard}
        onKey={onKey}
      >
        {point && answer ? (
          <StepBoard key={point.moves.length} level={answer.level} point={point} top={top} />
        ) : (
          <EditorBoard {...props} top={shownTop} />
        )}
        <rect className={isInQueue ? 'cursor typing' : 'cursor in-well'} rx=".15" {...frame} />
      </Viewport>
    </>
  );
}

function describePlace(level: StackLevel, { cell, slot }: Cursor, isInQueue: boolean): string {
  if (isInQueue) return `queue place ${slot + 1}: ${level.queue[slot] ?? 'empty'}`;
  const letter = letterAt(level, cell) ?? '_';
  const content = { _: 'empty', X: 'grey' }[letter] ?? letter;
  return `row ${matrixHeight - cell[0]} from the floor, column ${cell[1] + 1}: ${content}`;
}
