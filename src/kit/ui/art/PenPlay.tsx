/** The play board of a kind that brings its own pens. */
import { useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { isWithin, type Cell } from '../../cell.ts';
import { strokeThrough, type PlayControls, type Stroke } from '../../controls.ts';
import type { GridSize } from '../../grid.ts';
import type { PuzzleKind } from '../../kind.ts';
import type { Words } from '../../phrases.ts';
import { keepFocus } from '../board/BoardPane.tsx';
import { cellAt, shifted } from '../board/cells.ts';
import { arrowSteps, isUseKey, type KeyPress } from '../board/keys.ts';
import { PlayPane } from '../board/PlayPane.tsx';
import { trackPointer, widened, type Bounds, type Point } from '../board/pointer.ts';
import { ToolButton } from '../board/ToolButton.tsx';
import { useWords } from '../dress.ts';
import type { PlayBoardProps, PlayView } from '../play-view.ts';
import { CellIcon } from './ArtView.tsx';
import { strokeFrom, strokeTo } from './strokes.ts';

type Controls<Seen extends unknown[]> = PlayControls<Seen, unknown>;

/** The words and keys of a view whose board is a `PenPlay`. */
export function penHelpOf(
  name: string,
  { pens = [], keys }: Controls<never>,
): Pick<PlayView, 'words' | 'keys'> {
  const advice = pens.map((pen) => (pens.length > 1 ? `${pen.name}: ` : '') + pen.advice).join(' ');
  const cursorAdvice = 'Arrows move the cursor, Space uses the pen there, and Shift drags it.';
  return {
    words: {
      [`${name}.help.touch`]: advice,
      [`${name}.help.mouse`]: advice,
      [`${name}.help.keys`]: keys?.advice ?? cursorAdvice,
      [`${name}.cell`]: 'row {row}, column {column}',
      ...Object.fromEntries(pens.map((pen) => [`${name}.pen.${pen.name}`, pen.name])),
    },
    keys: keys
      ? [['Keys', keys.advice]]
      : [
          ['Arrows', 'Move the cursor'],
          ['Space', 'Use the pen'],
          ['Shift Arrows', 'Drag the pen'],
        ],
  };
}

interface PenPlayProps<Seen extends unknown[]> extends PlayBoardProps {
  kind: PuzzleKind;
  words: Words;
  controls: Controls<Seen>;
  /** What the controls are told of the position. */
  seen(): Seen;
  size: GridSize;
  /** For a drawing that reaches beyond the cells. */
  bounds?: Bounds;
  draw(state: unknown): ReactNode;
}

export function PenPlay<Seen extends unknown[]>(props: PenPlayProps<Seen>): ReactElement {
  const { kind, level, state, advised, onMove, seen, size, draw } = props;
  const { pens = [], keys } = props.controls;
  const say = useWords(props.words);
  const [chosen, choose] = useState(0);
  const [draft, setDraft] = useState<unknown>();
  // It stays hidden in a game whose own keys never move it.
  const [cursor, setCursor] = useState<Cell>();
  const [clicked, setClicked] = useState<Cell>([0, 0]);
  const [, fail] = useState();

  /** What a kind throws at a gesture is thrown again in drawing, where the game shows it. */
  function guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      fail(() => {
        throw error;
      });
      return undefined;
    }
  }

  /** Gives false if there was no move to make. */
  function make(moveOf: () => unknown): boolean {
    const move = guarded(moveOf) ?? undefined;
    if (move !== undefined) guarded(() => onMove?.(move));
    return move !== undefined;
  }

  function onPress(event: PointerEvent, at: Point, toCells: (point: Point) => Point): boolean {
    if (!isWithin(size, cellAt(at))) return false;
    setClicked(cellAt(at));
    if (cursor || !keys) setCursor(cellAt(at));
    const pen = pens[event.button === 2 ? (chosen + 1) % pens.length : chosen];
    let stroke = strokeFrom(at);
    trackPointer(event, {
      move(point, hasDragged) {
        if (!hasDragged) return;
        stroke = strokeTo(stroke, toCells(point), size);
        setDraft(guarded(() => pen.use(stroke, ...seen())) ?? undefined);
      },
      release() {
        setDraft(undefined);
        make(() => pen.use(stroke, ...seen()));
      },
      cancel: () => setDraft(undefined),
    });
    return true;
  }

  function onKey({ key, shiftKey }: KeyPress): boolean {
    const here = cursor ?? clicked;
    if (make(() => keys?.use({ key, cursor: here }, ...seen()))) return true;
    const [arrow, digit] = [arrowSteps[key], Number(/^[1-9]$/.exec(key)?.[0])];
    const drawWith = (stroke: Stroke): boolean => make(() => pens[chosen].use(stroke, ...seen()));
    const to = arrow ? shifted(here, arrow) : here;
    if (digit <= pens.length) choose(digit - 1);
    else if (!arrow && !isUseKey(key)) return false;
    else if (isWithin(size, to)) {
      if (!arrow) drawWith(strokeThrough([here]));
      else if (shiftKey) drawWith(strokeThrough([here, to]));
      setCursor(to);
    }
    return true;
  }

  const shownCursor = cursor ?? (keys ? undefined : [0, 0]);
  return (
    <>
      <PlayPane
        label={say(`${kind.name}.board`)}
        bounds={widened(props.bounds ?? { x: 0, y: 0, ...size }, 0.1)}
        announcement={
          cursor && say(`${kind.name}.cell`, { row: cursor[0] + 1, column: cursor[1] + 1 })
        }
        cursor={onMove && shownCursor}
        onPress={onMove && onPress}
        onKey={onMove && onKey}
      >
        {draw(draft === undefined ? state : kind.apply(level, state, draft))}
        {advised !== undefined && (
          <g className="play-ghost">{draw(kind.apply(level, state, advised))}</g>
        )}
      </PlayPane>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove &&
          pens.length > 1 &&
          pens.map(({ name, art }, index) => (
            <ToolButton
              key={name}
              icon={art && <CellIcon art={art} />}
              shortcut={index < 9 ? String(index + 1) : undefined}
              aria-pressed={index === chosen}
              onClick={() => choose(index)}
            >
              {say(`${kind.name}.pen.${name}`)}
            </ToolButton>
          ))}
      </div>
    </>
  );
}
