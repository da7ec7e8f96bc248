import { memoize } from 'es-toolkit';
import type { PuzzleKind } from '../../kind.ts';
import { isGridKind } from '../../rules/grid-kind.ts';
import type { SolverKind } from '../../solver-kind.ts';
import type { EditorView } from './editor-view.ts';
import { gridEditorViewOf } from './grid/editor-view.tsx';
import { solverEditorViewOf } from './solver/editor-view.tsx';

/** How a kind is edited that was made from a definition. */
export const usualEditorViewOf: (kind: PuzzleKind) => EditorView = memoize((kind: PuzzleKind) =>
  isGridKind(kind) ? gridEditorViewOf(kind) : solverEditorViewOf(kind as SolverKind),
);
