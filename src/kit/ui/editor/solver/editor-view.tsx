/** A kind with its own solver is edited with its own tools, and without any as JSON under its picture. */
import type { ReactElement } from 'react';
import type { SolverKind } from '../../../solver-kind.ts';
import { ArtView } from '../../art/ArtView.tsx';
import { usePicture } from '../../art/solver-view.tsx';
import type { Canvas } from '../canvas.ts';
import type { EditorProps, EditorView, ThumbnailProps } from '../editor-view.ts';
import { keyed, strokeToolOf, type StrokeTool } from '../own-tools.tsx';
import { JsonFields } from './JsonFields.tsx';
import { SceneEditor } from './SceneEditor.tsx';

const noCanvas: Canvas = {
  tilesOf: () => [['']],
  withTiles: (level) => level,
  blank: '',
  extent: 1,
};

export function solverEditorViewOf(kind: SolverKind): EditorView {
  const { draw, tools: own = [] } = kind.solver;
  const tools = keyed<StrokeTool>(own.map((tool) => strokeToolOf(kind, tool)));

  function Picture({ level }: ThumbnailProps): ReactElement {
    const picture = usePicture(kind, level);
    return (
      <svg viewBox={`0 0 ${picture.width} ${picture.height}`}>
        <image {...picture} />
      </svg>
    );
  }

  function Thumbnail({ level }: ThumbnailProps): ReactElement {
    if (!draw) return <Picture level={level} />;
    const { width, height, art } = draw(kind.puzzleOf(level));
    return (
      <svg viewBox={`-0.1 -0.1 ${width + 0.2} ${height + 0.2}`}>
        <ArtView art={art} />
      </svg>
    );
  }

  function Editor(props: EditorProps): ReactElement {
    if (draw && tools.length > 0) return <SceneEditor {...{ ...props, kind, tools, draw }} />;
    return (
      <div className="text-editor">
        {kind.isAbsent ? (
          <p>{kind.howToPlay} Until then the level is kept as it is.</p>
        ) : (
          <Thumbnail level={props.level} />
        )}
        <JsonFields kind={kind} level={props.level} commit={props.commit} />
      </div>
    );
  }

  return {
    Editor,
    Thumbnail,
    canvas: noCanvas,
    boardKeys:
      tools.length > 0
        ? [
            ['Arrows', 'Move the cursor'],
            ['Space', 'Use the tool'],
            ['Shift Arrows', 'Drag the tool'],
          ]
        : [],
    walkTitle: 'Walk',
    unstartedCode: '',
    isEmpty: () => false,
  };
}
