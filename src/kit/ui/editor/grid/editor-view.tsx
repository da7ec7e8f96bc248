import { once } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { GridAnalysis } from '../../../rules/analyse.ts';
import { boardOf, drawnPictureOf, type GridLevel } from '../../../rules/board.ts';
import { frameOf } from '../../../rules/draw.ts';
import { isUnstarted, type GridKind } from '../../../rules/grid-kind.ts';
import { GridBoard } from '../../grid/GridBoard.tsx';
import { editorViewOf, type EditorView, type ThumbnailProps } from '../editor-view.ts';
import { canvasOf } from './edits.ts';
import { GridEditor } from './GridEditor.tsx';
import { toolsOf } from './tools.tsx';

export function gridEditorViewOf(kind: GridKind): EditorView {
  const { definition } = kind;
  // A slip in them then shows in the editor alone.
  const tools = once(() => toolsOf(kind));

  function Thumbnail({ level, isTesting }: ThumbnailProps<GridLevel>): ReactElement {
    const [board, rows] = [
      boardOf(definition, level),
      isTesting ? undefined : drawnPictureOf(definition, level),
    ];
    const { left, top, width, height } = frameOf(rows ? { ...board, lines: [] } : board);
    return (
      <svg viewBox={`${left - 0.1} ${top - 0.1} ${width + 0.2} ${height + 0.2}`}>
        <GridBoard definition={definition} level={level} rows={rows} isSmall={rows !== undefined} />
      </svg>
    );
  }

  return editorViewOf<GridLevel, GridAnalysis>({
    Editor: (props) => <GridEditor {...props} kind={kind} tools={tools()} />,
    Thumbnail,
    canvas: canvasOf(definition),
    boardKeys: [
      ['Arrows', 'Move the cursor'],
      ['Space', 'Use the tool, or type the clue of a line'],
      ['Shift Arrows', 'Drag the tool'],
      ['Delete', 'Empty the cell'],
    ],
    walkTitle: 'Deductions',
    unstartedCode: 'empty-board',
    isEmpty: (level) => isUnstarted(definition, level),
  });
}
