/** The editor of a kind with its own solver, drawing and tools. */
import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { describeCell, isWithin } from '../../../cell.ts';
import { isRecord } from '../../../collections.ts';
import type { PuzzleKind } from '../../../kind.ts';
import type { Level } from '../../../level.ts';
import type { Scene } from '../../../solver-definition.ts';
import { ArtView } from '../../art/ArtView.tsx';
import { areaOf, cellAt, shifted, squaresPath } from '../../board/cells.ts';
import type { KeyPress } from '../../board/keys.ts';
import { widened } from '../../board/pointer.ts';
import { onCursorKey, useCursor } from '../cursor.ts';
import { useShown, type EditorProps } from '../editor-view.ts';
import type { StrokeTool } from '../own-tools.tsx';
import { ShapingContext } from '../shaping.ts';
import { ToolBar, ToolPanel } from '../ToolBar.tsx';
import { useStrokes } from '../use-strokes.ts';
import { Viewport } from '../Viewport.tsx';
import { JsonFields } from './JsonFields.tsx';

interface SceneEditorProps extends EditorProps {
  kind: PuzzleKind;
  tools: readonly StrokeTool[];
  draw(position: Level): Scene;
}

export function SceneEditor(props: SceneEditorProps): ReactElement {
  const { kind, tools, draw, level, commit } = props;
  const [chosen, choose] = useState(tools[0].name);
  const tool = tools.find(({ name }) => name === chosen) ?? tools[0];
  const { width, height } = useMemo(() => draw(kind.puzzleOf(level)), [draw, kind, level]);
  const size = { width, height };
  const [cursor, setCursor] = useCursor((cell) => isWithin(size, cell));
  const strokes = useStrokes(props, size);

  function onPress(event: PointerEvent): boolean {
    const cell = cellAt(strokes.placeOf(event));
    if (event.button !== 0 || !isWithin(size, cell)) return false;
    setCursor(cell);
    strokes.follow(event, tool);
    return true;
  }

  const onKey = (press: KeyPress): boolean =>
    onCursorKey(press, {
      step(by, isDragging) {
        const to = shifted(cursor, by);
        if (!isWithin(size, to)) return;
        if (isDragging) strokes.draw(tool, [cursor, to]);
        setCursor(to);
      },
      apply: () => strokes.draw(tool, [cursor]),
    });

  // The kit does not know such a level's cells, so it cannot select or lock them.
  return (
    <ShapingContext value={null}>
      <ToolBar tools={tools} chosen={tool.name} onChoose={choose}>
        <ToolPanel id="board.settings" label="Fields" title="Fields">
          <JsonFields kind={kind} level={level} commit={commit} />
        </ToolPanel>
      </ToolBar>
      <Viewport
        label={`${kind.label} board`}
        bounds={widened({ x: 0, y: 0, ...size }, 0.1)}
        boardRef={strokes.ref}
        cursor={areaOf(cursor)}
        announcement={describeCell(cursor)}
        onPress={onPress}
        onKey={onKey}
      >
        <ShownScene kind={kind} draw={draw} point={props.point} />
      </Viewport>
    </ShapingContext>
  );
}

/** The draft, or the position after a step of the walk. */
function ShownScene({
  kind,
  draw,
  point,
}: Pick<SceneEditorProps, 'kind' | 'draw' | 'point'>): ReactElement {
  const { level } = useShown();
  const walked = point?.moves.reduce(
    (now, move) => kind.apply(point.level, now, move),
    kind.start(point.level),
  );
  return (
    <>
      <ArtView art={draw(isRecord(walked) ? (walked as Level) : kind.puzzleOf(level)).art} />
      <path
        className="step-change"
        data-testid="step-cells"
        d={squaresPath(point?.cells ?? [], 0.05)}
      />
    </>
  );
}
