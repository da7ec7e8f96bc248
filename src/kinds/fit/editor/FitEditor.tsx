import './fit-editor.css';
import { useState, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { areaOf } from '../../../kit/ui/board/cells.ts';
import { widened, type Bounds } from '../../../kit/ui/board/pointer.ts';
import { useCursor } from '../../../kit/ui/editor/cursor.ts';
import { useBoardPointer } from '../../../kit/ui/editor/drag.ts';
import { useShaping } from '../../../kit/ui/editor/shaping.ts';
import { Viewport } from '../../../kit/ui/editor/Viewport.tsx';
import type { FitLevel } from '../level.ts';
import { atSeats, boundsOf, type PlacedPiece } from '../play/placed-pieces.ts';
import { isInFrame, isOnBoard, pieceAtHome } from './board-edits.ts';
import { CutBoard, StepBoard } from './CutBoard.tsx';
import { FitToolBar } from './FitToolBar.tsx';
import { fitPointer, useFitKeyboard } from './input.ts';
import { OpeningBoard } from './OpeningBoard.tsx';
import { asCut, screenBounds } from './seating.ts';
import { useFitSettings, type FitEditorProps } from './state.ts';
import { ShapePalette } from './ShapePalette.tsx';
import { TilingBrowser, useTilings } from './TilingBrowser.tsx';
import { ArrangeOptions, CutOptions } from './ToolOptions.tsx';
import { usePieceActions } from './use-piece-actions.ts';

export function FitEditor(props: FitEditorProps): ReactElement {
  const { level, peek, point } = props;
  const settings = useFitSettings();
  // Regions and locks are about the cut.
  const isShaping = useShaping((state) => state.tool !== null);
  const { tool, showsShapes } = isShaping
    ? { tool: 'outline' as const, showsShapes: false }
    : settings;
  const pointer = useBoardPointer(props);
  const [cursor, setCursor] = useCursor((cell) => isInFrame(level, cell));
  const [selectedId, select] = useState<string | null>(null);
  const selectable = {
    outline: [],
    cut: asCut(level).filter(({ piece }) => !piece.home),
    arrange: atSeats(level),
  }[tool];
  const selected = selectable.find(({ piece }) => piece.id === selectedId);
  const focus = { setCursor, select };
  const { pressBoard, grabShape, addShape } = fitPointer(props, pointer, focus);
  const onKey = useFitKeyboard(props, cursor, selected, focus);
  usePieceActions(props, selectable, selected, select);
  const tilings = useTilings(props);

  let picture = <CutBoard selectedId={selected?.piece.id} />;
  if (tool === 'arrange') picture = <OpeningBoard selectedId={selected?.piece.id} />;
  if (tilings.level) picture = <CutBoard tiling={tilings.level} />;
  if (point) picture = <StepBoard point={point} />;
  // The view is fitted to the saved level, so that it holds still under a drag.
  const framed = tilings.level ?? peek ?? level;
  let bounds = widened(boundsOf(framed, asCut(framed)), showsShapes && tool === 'cut' ? 2 : 0.6);
  const seated = widened(boundsOf(framed, atSeats(framed)), 1);
  if (tool === 'arrange' && !tilings.level) bounds = enclosing(seated, screenBounds(framed));
  if (point) bounds = seated;
  const isViewOnly = point !== null || tilings.level !== null;
  return (
    <>
      <FitToolBar {...props} />
      <div className="tool-options" hidden={isShaping && !tilings.level}>
        {tilings.level && <TilingBrowser tilings={tilings} />}
        {!tilings.level && tool === 'cut' && <CutOptions />}
        {!tilings.level && tool === 'arrange' && (
          <ArrangeOptions level={level} selected={selected} />
        )}
      </div>
      {tool === 'cut' && showsShapes && <ShapePalette onGrab={grabShape} onAdd={addShape} />}
      <Viewport
        label="Fit board"
        bounds={bounds}
        boardRef={pointer.ref}
        cursor={tool === 'arrange' || selected ? undefined : areaOf(cursor)}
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
