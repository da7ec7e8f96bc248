import { Sprout, WandSparkles } from 'lucide-react';
import { useState, type PointerEvent, type ReactElement } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import { cellAt, cellsBetween, shifted } from '../../../kit/ui/board/cells.ts';
import { arrowSteps, isUseKey, type KeyPress } from '../../../kit/ui/board/keys.ts';
import { PlayPane } from '../../../kit/ui/board/PlayPane.tsx';
import { trackPointer, type Point } from '../../../kit/ui/board/pointer.ts';
import { ToolButton } from '../../../kit/ui/board/ToolButton.tsx';
import { boardWords } from '../../../kit/ui/board/words.ts';
import { useWords } from '../../../kit/ui/dress.ts';
import { type PlayBoardProps } from '../../../kit/ui/play-view.ts';
import type { Mark, TentsLevel } from '../level.ts';
import { apply, plainGrass } from '../moves.ts';
import type { TentsMove, TentsState } from '../types.ts';
import { ArtIcon, TentArt } from './art.tsx';
import { boardBounds, clueAt, isCellOrClue, type Axis } from './layout.ts';
import { moveOfStroke, type Pen } from './strokes.ts';
import { TentsBoard, type Clue } from './TentsBoard.tsx';
import { words } from './words.ts';

const markWords = {
  X: 'tents.unknown',
  R: 'tents.tree',
  T: 'tents.tent',
  G: 'tents.grass',
} as const;
const allWords = { ...boardWords, ...words };

export function TentsPlay({
  level,
  state,
  advised,
  onMove,
}: PlayBoardProps<TentsLevel, TentsState, TentsMove>): ReactElement {
  const say = useWords(allWords);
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
      move(point, hasDragged) {
        if (!hasDragged) return;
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
    ? say(`tents.${clue[0]}Clue`, {
        line: clue[1] + 1,
        clue: values[clue[0]][clue[1]] ?? say('tents.noClue'),
      })
    : say('board.cell', {
        row: cursor[0] + 1,
        column: cursor[1] + 1,
        content: say(markWords[grid[cursor[0]][cursor[1]] as Mark]),
      });
  return (
    <>
      <PlayPane
        label={say('tents.board')}
        bounds={boardBounds(level)}
        clueBands={{ x: [grid[0].length, grid[0].length + 1], y: [grid.length, grid.length + 1] }}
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
        {advised && (
          <g className="play-ghost">
            <TentsBoard
              {...apply(level, state, advised)}
              rowClues={cluesOf('row')}
              colClues={cluesOf('column')}
            />
          </g>
        )}
      </PlayPane>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove && (
          <>
            <ToolButton
              icon={
                <ArtIcon size={18}>
                  <TentArt />
                </ArtIcon>
              }
              shortcut="T"
              aria-pressed={pen === 'T'}
              onClick={() => setPen('T')}
            >
              {say('tents.tent')}
            </ToolButton>
            <ToolButton
              icon={<Sprout size={16} aria-hidden />}
              shortcut="G"
              aria-pressed={pen === 'G'}
              onClick={() => setPen('G')}
            >
              {say('tents.grass')}
            </ToolButton>
            <ToolButton
              icon={<WandSparkles size={16} aria-hidden />}
              shortcut="A"
              onClick={fillGrass}
            >
              {say('tents.fill')}
            </ToolButton>
          </>
        )}
      </div>
    </>
  );
}
