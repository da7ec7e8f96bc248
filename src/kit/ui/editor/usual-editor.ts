import { memoize } from 'es-toolkit';
import type { PuzzleKind } from '../../kind.ts';
import { isGridKind } from '../../rules/grid-kind.ts';
import type { EditorView } from './editor-view.ts';
import { gridEditorViewOf } from './grid/editor-view.tsx';
import { textEditorViewOf } from './TextEditor.tsx';

/** How a kind is edited that brings no view of its own. */
export const usualEditorViewOf: (kind: PuzzleKind) => EditorView = memoize((kind: PuzzleKind) =>
  isGridKind(kind) ? gridEditorViewOf(kind) : textEditorViewOf(kind),
);
