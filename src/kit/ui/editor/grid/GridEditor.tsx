import { useMemo, useRef, useState, type PointerEvent, type ReactElement, type Ref } from 'react';
import { describeCell, type Cell } from '../../../cell.ts';
import { withCells } from '../../../grid.ts';
import { boardOf, tileOf, type GridLevel } from '../../../rules/board.ts';
import type { GridDefinition } from '../../../rules/definition.ts';
import { frameOf } from '../../../rules/draw.ts';
import type { GridKind } from '../../../rules/grid-kind.ts';
import { clueOfText } from '../../../rules/text-format.ts';
import { areaOf, cellAt, shifted } from '../../board/cells.ts';
import type { KeyPress } from '../../board/keys.ts';
import { widened } from '../../board/pointer.ts';
import { onCursorKey, useCursor } from '../cursor.ts';
import { ToolBar } from '../ToolBar.tsx';
import { Viewport } from '../Viewport.tsx';
import type { StrokeTool } from '../own-tools.tsx';
import { useStrokes } from '../use-strokes.ts';
import { BoardPanel } from './BoardPanel.tsx';
import { editablePictureOf, intendedOf } from './edits.ts';
import { DraftBoard, ShowSwitch, StepBoard, type GridEditorProps } from './ShownBoard.tsx';
import type { GridTool } from './tools.tsx';

export function GridEditor(
  props: GridEditorProps & { kind: GridKind; tools: GridTool[] },
): ReactElement {
  const { kind, tools, level, peek, point, commit, analysed } = props;
  const { definition } = kind;
  const [chosen, choose] = useState(tools[0].name);
  const tool = tools.find(({ name }) => name === chosen) ?? tools[0];
  const eraser = tools.find(({ isEraser }) => isEraser);
  const board = useMemo(() => boardOf(definition, level), [definition, level]);
  const isClue = ([row, column]: Cell): boolean =>
    !!definition.lines &&
    (row === -1) !== (column === -1) &&
    !!board.tileAt([Math.max(row, 0), Math.max(column, 0)]);
  const [cursor, setCursor] = useCursor((cell) => !!board.tileAt(cell) || isClue(cell));
  const strokes = useStrokes(props, board);
  const clueField = useRef<HTMLInputElement>(null);

  const pictureNow = (): string[] =>
    definition.lines
      ? (intendedOf(definition, level, analysed()?.solution) ??
        editablePictureOf(definition, level))
      : [];
  function withPictureNow(used: GridTool): StrokeTool<GridLevel> {
    const picture = pictureNow();
    return { ...used, edit: (from, stroke) => used.edit(from, stroke, picture) };
  }
  const draw = (used: GridTool, cells: Cell[]): void => strokes.draw(withPictureNow(used), cells);

  function onPress(event: PointerEvent): boolean {
    const at = cellAt(strokes.placeOf(event));
    const clue: Cell = [Math.max(at[0], -1), Math.max(at[1], -1)];
    if (isClue(clue)) {
      setCursor(clue);
      setTimeout(() => clueField.current?.select());
      return true;
    }
    if (!board.tileAt(at)) return false;
    setCursor(at);
    strokes.follow(event, withPictureNow((event.button === 2 && eraser) || tool));
    return true;
  }

  const digits = (definition.tiles ?? [])
    .map(({ letter }) => letter)
    .filter((letter) => /\d/.test(letter));
  const onKey = (press: KeyPress): boolean =>
    onCursorKey(press, {
      own({ key }) {
        if (!digits.includes(key) || isClue(cursor)) return false;
        commit('Clue', { ...level, grid: withCells(level.grid ?? [], [cursor], key) });
        return true;
      },
      step(by, isDragging) {
        const to = shifted(cursor, by);
        if (!board.tileAt(to) && !isClue(to)) return;
        // A region is carried from the cell that is left, and anything else is drawn on the new one.
        if (isDragging && !isClue(to) && !isClue(cursor))
          draw(tool, tool.carries ? [cursor, to] : [to]);
        setCursor(to);
      },
      apply: () => (isClue(cursor) ? clueField.current?.select() : draw(tool, [cursor])),
      remove: () => eraser && !isClue(cursor) && draw(eraser, [cursor]),
    });

  // The room for clues holds still while a stroke makes them longer.
  const frame = frameOf(
    peek ? boardOf(definition, peek) : board,
    Math.min(5, Math.ceil(Math.max(board.width, board.height) / 2)),
  );
  const content = isClue(cursor)
    ? ''
    : (tileOf(definition, board.tileAt(cursor))?.name ??
      level.regions?.[cursor[0]]?.[cursor[1]] ??
      level.editor?.picture?.[cursor[0]]?.[cursor[1]] ??
      'empty');
  return (
    <>
      <ToolBar tools={tools} chosen={tool.name} onChoose={choose}>
        <BoardPanel definition={definition} level={level} commit={commit} />
      </ToolBar>
      <Viewport
        label={`${kind.label} board`}
        bounds={widened({ ...frame, x: frame.left, y: frame.top }, 0.1)}
        boardRef={strokes.ref}
        cursor={areaOf(cursor)}
        cursorLook={isClue(cursor) ? 'typing' : undefined}
        announcement={
          isClue(cursor) ? 'A clue. Press Space to type it.' : `${describeCell(cursor)}: ${content}`
        }
        ownKeys={digits.join(' ')}
        legend={
          isClue(cursor) ? (
            <ClueField
              key={String(cursor)}
              {...{ definition, level, commit, cursor }}
              field={clueField}
            />
          ) : (
            <ShowSwitch hasPicture={!!definition.lines} />
          )
        }
        onPress={onPress}
        onKey={onKey}
      >
        {point ? <StepBoard kind={kind} point={point} /> : <DraftBoard definition={definition} />}
      </Viewport>
    </>
  );
}

interface ClueFieldProps extends Pick<GridEditorProps, 'level' | 'commit'> {
  definition: GridDefinition;
  cursor: Cell;
  field: Ref<HTMLInputElement>;
}

function ClueField({
  definition,
  level,
  commit,
  cursor: [row, column],
  field,
}: ClueFieldProps): ReactElement {
  const [name, index] = row < 0 ? (['colClues', column] as const) : (['rowClues', row] as const);
  const [typed, setTyped] = useState<string>();
  const clues = level[name] ?? [];
  function take(text: string): void {
    const clue = clueOfText(definition, text);
    setTyped(text);
    if (clue !== undefined)
      commit('Type a clue', { ...level, [name]: clues.with(index, clue) }, name + index);
  }
  return (
    <input
      ref={field}
      className="text-input"
      aria-label={`Clue of ${row < 0 ? 'column' : 'row'} ${index + 1}`}
      placeholder="Such as 2 1, or ? to hide it"
      maxLength={100}
      value={typed ?? clues[index]?.join(' ') ?? '?'}
      onChange={({ target }) => take(target.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key, currentTarget }) =>
        (key === 'Enter' || key === 'Escape') &&
        currentTarget.closest('section')?.querySelector<HTMLElement>('[role=application]')?.focus()
      }
    />
  );
}
