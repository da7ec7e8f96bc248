/** The editor of a kind that has no board of ours: its picture, and its fields as JSON. */
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../errors.ts';
import type { PuzzleKind } from '../../kind.ts';
import { parseWith } from '../../level.ts';
import { usePicture } from '../PicturePlay.tsx';
import type { EditorProps, EditorView, ThumbnailProps } from './editor-view.ts';
import './text-editor.css';

export function textEditorViewOf(kind: PuzzleKind): EditorView {
  function Thumbnail({ level }: ThumbnailProps): ReactElement {
    const picture = usePicture(kind, level);
    return (
      <svg viewBox={`0 0 ${picture.width} ${picture.height}`}>
        <image {...picture} />
      </svg>
    );
  }

  function Editor({ level, commit }: EditorProps): ReactElement {
    const [typed, setTyped] = useState<{ text: string; fault?: string }>();
    const { kind: _, ...fields } = kind.puzzleOf(level);
    function take(text: string): void {
      try {
        const { id, kind: name } = level;
        commit(
          'Edit level',
          parseWith(kind.schema, { ...level, ...JSON.parse(text), id, kind: name }, 'Not saved'),
          'text',
        );
        setTyped({ text });
      } catch (error) {
        setTyped({ text, fault: messageOf(error) });
      }
    }
    return (
      <div className="text-editor">
        {kind.isAbsent ? (
          <p>{kind.howToPlay} Until then the level is kept as it is.</p>
        ) : (
          <Thumbnail level={level} />
        )}
        <textarea
          className="text-input"
          aria-label="Puzzle as JSON"
          readOnly={kind.isAbsent}
          value={typed?.text ?? JSON.stringify(fields, null, 2)}
          onChange={({ target }) => take(target.value)}
          onBlur={() => typed?.fault ?? setTyped(undefined)}
        />
        <p className="field-error" role="status">
          {typed?.fault}
        </p>
      </div>
    );
  }

  const canvas = {
    tilesOf: () => [['']],
    withTiles: <L,>(level: L): L => level,
    blank: '',
    extent: 1,
  };
  return {
    Editor,
    Thumbnail,
    canvas,
    boardKeys: [],
    walkTitle: 'Walk',
    unstartedCode: '',
    isEmpty: () => false,
  };
}
