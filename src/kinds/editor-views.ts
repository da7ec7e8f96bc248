import type { EditorView } from '../kit/ui/editor/editor-view.ts';
import { usualEditorViewOf } from '../kit/ui/editor/usual-editor.ts';
import { fitEditor } from './fit/editor/index.ts';
import { registry } from './index.ts';
import { stackEditor } from './stack/editor/index.ts';
import { tentsEditor } from './tents/editor/index.ts';

const own = new Map<string, EditorView>(
  Object.entries({
    tents: tentsEditor,
    fit: fitEditor,
    stack: stackEditor,
  }),
);

export const editorViewNamed = (name: string): EditorView =>
  own.get(name) ?? usualEditorViewOf(registry.kindNamed(name));
