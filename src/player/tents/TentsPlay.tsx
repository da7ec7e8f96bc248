import { Sprout } from 'lucide-react';
import { useState, type PointerEvent, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../engine/cell.ts';
import type { TentsLevel } from '../../engine/tents/level.ts';
import { apply, plainGrass } from '../../engine/tents/play.ts';
import type { TentsMove, TentsState } from '../../engine/tents/types.ts';
import { keepFocus } from '../BoardPane.tsx';
import { cellAt, cellsBetween, nameWithin, shifted } from '../cells.ts';
import { arrowSteps, isUseKey, type KeyPress } from '../keys.ts';
import { playViewOf, type PlayBoardProps } from '../play-view.ts';
import { trackPointer, type Point } from '../pointer.ts';
import { Stage } from '../Stage.tsx';
import { ArtIcon, TentArt } from './art.tsx';
import { boardBounds, clueAt, isCellOrClue, type Axis } from './layout.ts';
import { moveOfStroke, type Pen } from './strokes.ts';
import { TentsBoard, type Clue } from './TentsBoard.tsx';

const markNames: Record<string, string> = { X: 'unknown', R: 'tree', T: 'tent', G: 'grass' };

export function TentsPlay({
  level,
  state,
  onMove,
}: PlayBoardProps<TentsLevel, TentsState, TentsMove>): ReactElement {
  const [pen, setPen] = useState<Pen>('T');
  const [draft, setDraft] = useState<TentsMove | null>(null);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const { grid, links, ticks = [] } = draft ? apply(level, state, draft) : state;
  const stroke = (used: Pen, trail: Cell[]): void =>
    onMove?.(moveOfStroke(level, state, used, trail));
  const fillGrass = (): void => onMove?.(plainGrass(level, state));

  function onPress(event: PointerEvent, at: Point, toCells: (point: Point) => Point): void {
    const used = event.button === 2 ? ({ T: 'G', G: 'T' } as const)[pen] : pen;
    const trail = [cellAt(at)];
    trackPointer(event, {
      move(point) {
        const crossed = cellsBetween(trail[trail.length - 1], cellAt(toCells(point)));
        if (crossed.length === 0) return;
        trail.push(...crossed);
        setDraft(moveOfStroke(level, state, used, trail));
      },
      release() {
        setDraft(null);
        stroke(used, trail);
      },
      cancel: () => setDraft(null),
    });
  }

  function onKey({ key, shiftKey }: KeyPress): boolean {
    const arrow = arrowSteps[key];
    if (arrow) {
      const to = shifted(cursor, arrow);
      if (!isCellOrClue(level, to)) return true;
      if (shiftKey) stroke('G', [cursor, to]);
      setCursor(to);
    } else if (isUseKey(key)) stroke(pen, [cursor]);
    else if (key === 't' || key === 'g') stroke(key === 't' ? 'T' : 'G', [cursor]);
    else if (key === 'a') fillGrass();
    else return false;
    return true;
  }

  const values = { row: level.rowClues, column: level.colClues };
  const cluesOf = (axis: Axis): Clue[] =>
    values[axis].map((value, index) => {
      const isTicked = ticks.some((tick) => tick.axis === axis && tick.index === index);
      return { value, look: isTicked ? 'ticked' : undefined };
    });
  const clue = clueAt(level, cursor);
  const place = clue
    ? `clue of ${clue[0]} ${clue[1] + 1}: ${values[clue[0]][clue[1]] ?? 'none'}`
    : `${describeCell(cursor)}: ${markNames[grid[cursor[0]][cursor[1]]]}`;
  return (
    <>
      <Stage
        label="Tents board"
        bounds={boardBounds(level)}
        announcement={place}
        cursor={onMove && cursor}
        onPress={onMove && onPress}
        onKey={onMove && onKey}
      >
        <TentsBoard
          grid={grid}
          links={links}
          rowClues={cluesOf('row')}
          colClues={cluesOf('column')}
        />
      </Stage>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove && (
          <>
            <button className="button" aria-pressed={pen === 'T'} onClick={() => setPen('T')}>
              <ArtIcon size={18}>
                <TentArt />
              </ArtIcon>
              Tent <kbd>T</kbd>
            </button>
            <button className="button" aria-pressed={pen === 'G'} onClick={() => setPen('G')}>
              <Sprout size={15} aria-hidden /> Grass <kbd>G</kbd>
            </button>
            <button className="button" onClick={fillGrass}>
              Fill plain grass <kbd>A</kbd>
            </button>
          </>
        )}
      </div>
    </>
  );
}

export const tentsPlay = playViewOf({
  Board: TentsPlay,
  goal: () => 'Give each tree a tent beside it. Tents never touch, and the numbers count them.',
  controls: 'Click for a tent, sweep or right-click for grass, and drag from a tree to link it.',
  keys: [
    ['Arrows', 'Move the cursor'],
    ['T', 'Tent'],
    ['G', 'Grass'],
    ['Space', 'Mark the cell, or tick off the clue'],
    ['Shift Arrows', 'Link a pair, or sweep grass'],
    ['A', 'Fill plain grass'],
  ],
  nameCell: ({ grid }, cell) => nameWithin(cell, grid.length, grid[0].length),
});
