import './stack-editor.css';
import { useState, type ReactElement } from 'react';
import { areaOf, cellAt } from '../../../kit/ui/board/cells.ts';
import { useBoardPointer } from '../../../kit/ui/editor/drag.ts';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import { canonicalOf, type StackLevel } from '../level.ts';
import { matrixHeight } from '../pieces.ts';
import { boardBounds, slot, slotCorner, topRowFor } from '../play/layout.ts';
import type { ListedSolution } from '../types.ts';
import { letterAt } from './board-edits.ts';
import { EditorBoard } from './EditorBoard.tsx';
import { queueIndexAt } from './gesture.ts';
import { stackPointer, useStackKeyboard, type Cursor } from './input.tsx';
import { PiecePalette } from './PiecePalette.tsx';
import { QueueExplorer } from './QueueExplorer.tsx';
import { Recorder } from './Recorder.tsx';
import { SolutionBrowser } from './SolutionBrowser.tsx';
import { useStackSettings, type StackEditorProps } from './state.ts';
import { StackToolBar } from './StackToolBar.tsx';
import { SolutionBoard, StepBoard } from './StepBoard.tsx';

export function StackEditor(props: StackEditorProps): ReactElement {
  const { level, point } = props;
  const isInQueue = useStackSettings(({ tool }) => tool === 'queue');
  const pointer = useBoardPointer(props);
  const [last, setCursor] = useState<Cursor>({ cell: [matrixHeight - 1, 0], slot: Infinity });
  // The view is fitted to the saved level, so that it holds still under a drag.
  const top = topRowFor(level.field.length);
  const cursor: Cursor = {
    cell: [Math.max(top, last.cell[0]), last.cell[1]],
    slot: Math.min(last.slot, level.queue.length),
  };
  const { pressBoard, grabPiece } = stackPointer(props, pointer, (at) => {
    setWatching(undefined);
    const index = queueIndexAt(level, at);
    setCursor(index === undefined ? { ...last, cell: cellAt(at) } : { ...last, slot: index });
  });
  const onKey = useStackKeyboard(props, cursor, setCursor);
  const drawer = useStackSettings((settings) => settings.drawer);
  const [watching, setWatching] = useState<{
    puzzle: string;
    solution: ListedSolution;
    count: number;
  }>();
  const watched =
    drawer === 'solutions' && watching?.puzzle === canonicalOf(level)
      ? watching.solution
      : undefined;
  const [recording, setRecording] = useState<StackLevel>();
  if (recording === level) {
    const end = (script?: string): void => {
      setRecording(undefined);
      if (script) props.commit('Intend solution', { ...level, intendedSolution: script });
    };
    return <Recorder level={level} onEnd={end} />;
  }
  let board = <EditorBoard savedTop={top} />;
  if (point) board = <StepBoard key={point.moves.length} point={point} top={top} />;
  else if (watched && !props.peek)
    board = <SolutionBoard key={watching?.count} level={level} solution={watched} top={top} />;
  return (
    <>
      <StackToolBar {...props} onRecord={() => setRecording(level)} />
      <PiecePalette {...props} onGrab={grabPiece} />
      <Viewport
        label="Stack board"
        bounds={boardBounds(top, level.queue.length + 1)}
        boardRef={pointer.ref}
        cursor={isInQueue ? { ...slotCorner(top, cursor.slot), ...slot } : areaOf(cursor.cell)}
        cursorLook={isInQueue ? 'typing' : 'in-well'}
        announcement={describePlace(level, cursor, isInQueue)}
        onPress={pressBoard}
        onKey={onKey}
      >
        {board}
      </Viewport>
      {drawer === 'queues' && <QueueExplorer {...props} />}
      {drawer === 'solutions' && (
        <SolutionBrowser
          {...props}
          watched={watched}
          onWatch={(solution) =>
            setWatching({ puzzle: canonicalOf(level), solution, count: (watching?.count ?? 0) + 1 })
          }
          onRecord={() => setRecording(level)}
        />
      )}
    </>
  );
}

function describePlace(level: StackLevel, { cell, slot }: Cursor, isInQueue: boolean): string {
  if (isInQueue) return `queue place ${slot + 1}: ${level.queue[slot] ?? 'empty'}`;
  const letter = letterAt(level, cell) ?? '_';
  const content = { _: 'empty', X: 'grey' }[letter] ?? letter;
  return `row ${matrixHeight - cell[0]} from the floor, column ${cell[1] + 1}: ${content}`;
}
