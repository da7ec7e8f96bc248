import './fit-editor.css';
import { useRef, useState, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../engine/cell.ts';
import type { FitLevel } from '../../engine/fit/level.ts';
import { atSeats, boundsOf, type Lying } from '../../player/fit/lying.ts';
import type { Bounds } from '../../player/pointer.ts';
import { StillInDrag } from '../editor/StillInDrag.tsx';
import { Viewport } from '../editor/Viewport.tsx';
import { isInFrame, isOnBoard, pieceAtHome } from './cutting.ts';
import { CutBoard, OpeningBoard, StepBoard } from './EditorBoard.tsx';
import { FitToolBar } from './FitToolBar.tsx';
import type { FitEditorProps } from './props.ts';
import { asCut } from './seating.ts';
import { useFitSettings } from './settings.ts';
import { ArrangeOptions, CutOptions, ShapePalette } from './ToolOptions.tsx';
import { useTilings, TilingBrowser } from './TilingBrowser.tsx';
import { useFitKeyboard, usePieceActions } from './use-keyboard.ts';
import { useFitPointer } from './use-pointer.ts';

export function FitEditor(props: FitEditorProps): ReactElement {
  const { level, shown, point, answer, isPeeking } = props;
  const { tool, showsShapes } = useFitSettings();
  const board = useRef<SVGGElement>(null);
  const [lastCursor, setCursor] = useState<Cell>([0, 0]);
  const [selectedId, select] = useState<string | null>(null);
  const cursor: Cell = isInFrame(level, lastCursor) ? lastCursor : [0, 0];
  const selectable = {
    outline: [],
    cut: asCut(level).filter(({ piece }) => !piece.home),
    arrange: atSeats(level),
  }[tool];
  const selected = selectable.find(({ piece }) => piece.id === selectedId);
  const focus = { setCursor, select };
  const { pressBoard, grabShape, addShape } = useFitPointer(props, board, focus);
  const onKeyDown = useFitKeyboard(props, cursor, selected, focus);
  usePieceActions(props, selectable, selected, select);
  const tilings = useTilings(props);

  let picture = <CutBoard {...props} selectedId={selected?.piece.id} />;
  if (tool === 'arrange') picture = <OpeningBoard {...props} selectedId={selected?.piece.id} />;
  if (tilings.level) picture = <CutBoard {...props} shown={tilings.level} findings={[]} />;
  if (point && answer) picture = <StepBoard level={answer.level} point={point} />;
  // The view is fitted to the saved level, so that it holds still under a drag.
  const framed = tilings.level ?? (isPeeking ? shown : level);
  const showsSeats = point !== null || (tool === 'arrange' && !tilings.level);
  const isViewOnly = point !== null || tilings.level !== null;
  return (
    <>
      <FitToolBar {...props} />
      <div className="tool-options">
        {tilings.level && <TilingBrowser tilings={tilings} />}
        {!tilings.level && tool === 'cut' && (
          <StillInDrag>
            <CutOptions />
          </StillInDrag>
        )}
        {!tilings.level && tool === 'arrange' && (
          <ArrangeOptions level={shown} selected={selected} />
        )}
      </div>
      {tool === 'cut' && showsShapes && <ShapePalette onGrab={grabShape} onAdd={addShape} />}
      <Viewport
        label="Fit board"
        bounds={
          showsSeats
            ? widened(boundsOf(framed, atSeats(framed)), 1)
            : widened(boundsOf(framed, asCut(framed)), showsShapes && tool === 'cut' ? 2 : 0.6)
        }
        boardRef={board}
        cursor={tool === 'arrange' ? undefined : cursor}
        announcement={describePlace(level, cursor, selected)}
        onPress={(event) => {
          if (!isViewOnly) return pressBoard(event);
          // What is on screen is not what a press would edit, so the first press only goes back.
          tilings.close();
          props.preview(null);
          return true;
        }}
        onKeyDown={onKeyDown}
      >
        {picture}
        {tool !== 'arrange' && !selected && (
          <rect className="cursor" x={cursor[1]} y={cursor[0]} width="1" height="1" rx=".12" />
        )}
      </Viewport>
    </>
  );
}

function widened({ x, y, width, height }: Bounds, by: number): Bounds {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function describePlace(level: FitLevel, cursor: Cell, selected: Lying | undefined): string {
  if (selected) {
    const [down, across] = selected.at;
    return `piece ${selected.piece.id}, ${down} down and ${across} across from the board's corner`;
  }
  const piece = pieceAtHome(level, cursor);
  const uncovered = isOnBoard(level, cursor) ? 'empty' : 'not part of the board';
  return `${describeCell(cursor)}: ${piece ? `piece ${piece.id}` : uncovered}`;
}
