import { Strikethrough } from 'lucide-react';
import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import type { Cell } from '../../cell.ts';
import type { Words } from '../../phrases.ts';
import { boardOf, open, tileOf, type GridLevel } from '../../rules/board.ts';
import type { GridMove } from '../../rules/definition.ts';
import { frameOf } from '../../rules/draw.ts';
import type { GridKind } from '../../rules/grid-kind.ts';
import type { GridState } from '../../rules/moves.ts';
import { CellIcon } from '../art/ArtView.tsx';
import { keepFocus } from '../board/BoardPane.tsx';
import { cellAt, cellsBetween, shifted } from '../board/cells.ts';
import { arrowSteps, isDeleteKey, isUseKey, type KeyPress } from '../board/keys.ts';
import { PlayPane } from '../board/PlayPane.tsx';
import { trackPointer, widened, type Point } from '../board/pointer.ts';
import { ToolButton } from '../board/ToolButton.tsx';
import { useWords } from '../dress.ts';
import type { PlayBoardProps } from '../play-view.ts';
import { GridBoard } from './GridBoard.tsx';

export type GridPlayProps = PlayBoardProps<GridLevel, GridState, GridMove> & {
  kind: GridKind;
  words: Words;
};

export function GridPlay({
  kind,
  words,
  level,
  state,
  advised,
  onMove,
}: GridPlayProps): ReactElement {
  const { definition, name } = kind;
  const { values, firstIsBlank, lines } = definition;
  const pens = firstIsBlank ? [...values.slice(1), values[0]] : values;
  const say = useWords(words);
  const [pen, setPen] = useState(pens[0].letter);
  const [isStriking, setStriking] = useState(false);
  const [draft, setDraft] = useState<GridMove | null>(null);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const board = useMemo(() => boardOf(definition, level), [definition, level]);
  const letterAt = ([row, column]: Cell): string => state.rows[row]?.[column];
  /** A digit is the value of that letter, if there is one, and else the pen in that place. */
  const keyOf = (letter: string, index: number): string =>
    values.every((it) => /\d/.test(it.letter)) ? letter : String(index + 1);

  const canStrike = values.length > 2;
  const struckAt = (cell: Cell): string[] => [...(state.ruledOut[String(cell)] ?? '')];

  /** The first cell decides whether the letter is ruled out, or let in again. */
  function strikesOf(letter: string, trail: Cell[]): GridMove {
    const restores = struckAt(trail[0]).includes(letter);
    const marksOf = (cell: Cell): string[] =>
      restores
        ? [open, ...struckAt(cell).flatMap((it) => (it === letter ? [] : `!${it}`))]
        : [`!${letter}`];
    const cells = trail.filter((cell) => letterAt(cell) === open);
    return { marks: cells.flatMap((cell) => marksOf(cell).map((to) => ({ cell, to }))) };
  }

  /** The first cell decides whether the stroke draws or erases, and it leaves other marks alone. */
  function moveOf(letter: string, trail: Cell[]): GridMove {
    if (isStriking) return strikesOf(letter, trail);
    const erases = letterAt(trail[0]) === letter;
    const cells = trail.filter(
      (cell) => trail.length === 1 || letterAt(cell) === (erases ? letter : open),
    );
    return { marks: cells.map((cell) => ({ cell, to: erases ? open : letter })) };
  }

  function onPress(event: PointerEvent, at: Point, toCells: (point: Point) => Point): boolean {
    const first = cellAt(at);
    if (!board.tileAt(first)) return false;
    setCursor(first);
    const other = pens[(pens.findIndex(({ letter }) => letter === pen) + 1) % pens.length].letter;
    const used = event.button === 2 ? other : pen;
    let trail = [first];
    // Few cells hold a lamp or a star, so a sweep there rules cells out.
    const stroke = (): GridMove =>
      moveOf(
        trail.length > 1 && firstIsBlank && !lines && !isStriking ? values[0].letter : used,
        trail,
      );
    trackPointer(event, {
      move(point, hasDragged) {
        if (!hasDragged) return;
        const [row, column] = cellAt(toCells(point));
        const end: Cell =
          Math.abs(row - first[0]) > Math.abs(column - first[1])
            ? [row, first[1]]
            : [first[0], column];
        trail = lines
          ? [first, ...cellsBetween(first, end)]
          : [...trail, ...cellsBetween(trail[trail.length - 1], [row, column])];
        setDraft(trail.length > 1 ? stroke() : null);
      },
      release() {
        setDraft(null);
        onMove?.(stroke());
      },
      cancel: () => setDraft(null),
    });
    return true;
  }

  function onKey({ key, shiftKey }: KeyPress): boolean {
    const [arrow, typed] = [
      arrowSteps[key],
      pens.find(({ letter }, index) => keyOf(letter, index) === key),
    ];
    if (arrow) {
      const to = shifted(cursor, arrow);
      if (!board.tileAt(to)) return true;
      if (shiftKey) onMove?.({ marks: [{ cell: to, to: letterAt(cursor) }] });
      setCursor(to);
    } else if (typed || isUseKey(key)) onMove?.(moveOf(typed?.letter ?? pen, [cursor]));
    else if (isDeleteKey(key)) onMove?.({ marks: [{ cell: cursor, to: open }] });
    else if (key === 'x' && canStrike) setStriking(!isStriking);
    else return false;
    return true;
  }

  const { left, top, width, height } = frameOf(board);
  const draw = (shown: GridState): ReactElement => (
    <GridBoard {...{ definition, level, ...shown }} showsBlanks />
  );
  const [tile, value] = [
    tileOf(definition, board.tileAt(cursor)),
    values.find(({ letter }) => letter === letterAt(cursor)),
  ];
  const content = tile?.isWall
    ? tile.name
    : say(value ? `${name}.value.${value.name}` : `${name}.open`);
  const clues = board.lines
    .filter(({ cells }) => cells.includes(board.rows[cursor[0]][cursor[1]]))
    .map(({ clue }) => `; ${clue.join(' ') || 0}`);
  return (
    <>
      <PlayPane
        label={say(`${name}.board`)}
        bounds={widened({ x: left, y: top, width, height }, 0.1)}
        clueBands={lines && { x: [left, 0], y: [top, 0] }}
        announcement={
          say('board.cell', { row: cursor[0] + 1, column: cursor[1] + 1, content }) + clues.join('')
        }
        cursor={onMove && cursor}
        onPress={onMove && onPress}
        onKey={onMove && onKey}
      >
        {draw(draft ? kind.apply(level, state, draft) : state)}
        {advised && <g className="play-ghost">{draw(kind.apply(level, state, advised))}</g>}
      </PlayPane>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove &&
          pens.map(({ letter, name: valueName, art }, index) => (
            <ToolButton
              key={letter}
              icon={art?.[0]?.text !== valueName && <CellIcon art={art} />}
              shortcut={keyOf(letter, index) === valueName ? undefined : keyOf(letter, index)}
              aria-pressed={letter === pen}
              onClick={() => setPen(letter)}
            >
              {say(`${name}.value.${valueName}`)}
            </ToolButton>
          ))}
        {onMove && canStrike && (
          <ToolButton
            icon={<Strikethrough size={16} aria-hidden />}
            shortcut="X"
            aria-pressed={isStriking}
            onClick={() => setStriking(!isStriking)}
          >
            {say(`${name}.ruleOut`)}
          </ToolButton>
        )}
      </div>
    </>
  );
}
