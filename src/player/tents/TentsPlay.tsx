import { Sprout } from 'lucide-react';
import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { describeCell, type Cell } from '../../engine/cell.ts';
import type { TentsLevel } from '../../engine/tents/level.ts';
import { apply, plainGrass } from '../../engine/tents/play.ts';
import type { TentsMove, TentsState } from '../../engine/tents/types.ts';
import { arrowSteps, cellsBetween, nameWithin } from '../cells.ts';
import { playViewOf, type PlayBoardProps } from '../play-view.ts';
import { trackPointer, type Point } from '../pointer.ts';
import { Stage } from '../Stage.tsx';
import { ArtIcon, TentArt } from './art.tsx';
import { moveOfStroke, type Pen } from './strokes.ts';
import { TentsBoard, type Clue } from './TentsBoard.tsx';

const markNames: Record<string, string> = { X: 'unknown', R: 'tree', T: 'tent', G: 'grass' };
const cellAt = ({ x, y }: Point): Cell => [Math.floor(y), Math.floor(x)];

export function TentsPlay({
  level,
  state,
  onMove,
}: PlayBoardProps<TentsLevel, TentsState, TentsMove>): ReactElement {
  const [pen, setPen] = useState<Pen>('T');
  const [draft, setDraft] = useState<TentsMove | null>(null);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const [height, width] = [level.grid.length, level.grid[0].length];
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

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = arrowSteps[key];
    if (arrow) {
      const to: Cell = [cursor[0] + arrow[0], cursor[1] + arrow[1]];
      if (Math.min(...to) < 0 || to[0] > height || to[1] > width) return true;
      if (shiftKey) stroke('G', [cursor, to]);
      setCursor(to);
    } else if (key === ' ' || key === 'Enter') stroke(pen, [cursor]);
    else if (key === 't' || key === 'g') stroke(key === 't' ? 'T' : 'G', [cursor]);
    else if (key === 'a') fillGrass();
    else return false;
    return true;
  }

  const cluesOf = (values: (number | null)[], axis: 'row' | 'column'): Clue[] =>
    values.map((value, index) => {
      const isTicked = ticks.some((tick) => tick.axis === axis && tick.index === index);
      return { value, look: isTicked ? 'ticked' : undefined };
    });
  const clueAtCursor = cursor[1] === width ? level.rowClues[cursor[0]] : level.colClues[cursor[1]];
  const mark = grid[cursor[0]]?.[cursor[1]];
  return (
    <>
      <Stage
        label="Tents board"
        bounds={{ x: -0.3, y: -0.1, width: width + 1.3, height: height + 1 }}
        announcement={
          mark ? `${describeCell(cursor)}: ${markNames[mark]}` : `clue: ${clueAtCursor ?? 'none'}`
        }
        onPress={onMove && onPress}
        onKey={onMove && onKey}
      >
        <TentsBoard
          grid={grid}
          links={links}
          rowClues={cluesOf(level.rowClues, 'row')}
          colClues={cluesOf(level.colClues, 'column')}
        />
        {onMove && (
          <rect className="play-cursor" x={cursor[1]} y={cursor[0]} width="1" height="1" rx=".12" />
        )}
      </Stage>
      <div className="play-tools" onMouseDown={(event) => event.preventDefault()}>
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
  nameCell: ({ grid }, cell) => nameWithin(cell, grid.length, grid[0].length),
});
