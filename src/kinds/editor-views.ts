import type { EditorView } from '../kit/ui/editor/editor-view.ts';
import { fitEditor } from './fit/editor/index.ts';
import type { KindName } from './index.ts';
import { stackEditor } from './stack/editor/index.ts';
import { tentsEditor } from './tents/editor/index.ts';

export const editorViews: Readonly<Record<string, EditorView>> = {
  tents: tentsEditor,
  fit: fitEditor,
  stack: stackEditor,
} satisfies Record<KindName, EditorView>;
