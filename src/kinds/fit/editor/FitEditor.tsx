import './fit-editor.css';
import { useRef, useState, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { CellFrame } from '../../../kit/ui/board/BoardPane.tsx';
import { widened, type Bounds } from '../../../kit/ui/board/pointer.ts';
import { StillInDrag } from '../../../kit/ui/editor/StillInDrag.tsx';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import type { FitLevel } from '../level.ts';
import { atSeats, boundsOf, type PlacedPiece } from '../play/placed-pieces.ts';
import { isInFrame, isOnBoard, pieceAtHome } from './board-edits.ts';
import { CutBoard } from './CutBoard.tsx';
import { FitToolBar } from './FitToolBar.tsx';
import { OpeningBoard } from './OpeningBoard.tsx';
import type { FitEditorProps } from './props.ts';
import { asCut, screenBounds } from './seating.ts';
import { useFitSettings } from './settings.ts';
import { ShapePalette } from './ShapePalette.tsx';
import { StepBoard } from './StepBoard.tsx';
import { TilingBrowser, useTilings } from './TilingBrowser.tsx';
import { ArrangeOptions, CutOptions } from './ToolOptions.tsx';
import { useFitKeyboard } from './use-keyboard.ts';
import { usePieceActions } from './use-piece-actions.ts';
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
  const onKey = useFitKeyboard(props, cursor, selected, focus);
  usePieceActions(props, selectable, selected, select);
  const tilings = useTilings(props);

  let picture = <CutBoard {...props} selectedId={selected?.piece.id} />;
  if (tool === 'arrange') picture = <OpeningBoard {...props} selectedId={selected?.piece.id} />;
  if (tilings.level) picture = <CutBoard {...props} shown={tilings.level} findings={[]} />;
  if (point && answer) picture = <StepBoard level={answer.level} point={point} />;
  // The view is fitted to the saved level, so that it holds still under a drag.
  const framed = tilings.level ?? (isPeeking ? shown : level);
  let bounds = widened(boundsOf(framed, asCut(framed)), showsShapes && tool === 'cut' ? 2 : 0.6);
  const seated = widened(boundsOf(framed, atSeats(framed)), 1);
  if (tool === 'arrange' && !tilings.level) bounds = enclosing(seated, screenBounds(framed));
  if (point) bounds = seated;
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
        bounds={bounds}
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
        onKey={onKey}
      >
        {picture}
        {tool !== 'arrange' && !selected && <CellFrame className="cursor" cell={cursor} />}
      </Viewport>
    </>
  );
}

function enclosing(a: Bounds, b: Bounds): Bounds {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

function describePlace(level: FitLevel, cursor: Cell, selected: PlacedPiece | undefined): string {
  if (selected) {
    const [down, across] = selected.at;
    return `piece ${selected.piece.id}, ${down} down and ${across} across from the board's corner`;
  }
  const piece = pieceAtHome(level, cursor);
  const uncovered = isOnBoard(level, cursor) ? 'empty' : 'not part of the board';
  return `${describeCell(cursor)}: ${piece ? `piece ${piece.id}` : uncovered}`;
}
