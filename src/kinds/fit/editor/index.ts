import { editorViewOf } from '../../../kit/ui/editor/editor-view.ts';
import { canvas } from './canvas.ts';
import { FitEditor } from './FitEditor.tsx';
import { FitThumbnail } from './FitThumbnail.tsx';
import { boardKeys } from './input.ts';

export const fitEditor = editorViewOf({
  Editor: FitEditor,
  Thumbnail: FitThumbnail,
  canvas,
  boardKeys,
  walkTitle: 'Walk',
  unstartedCode: 'no-pieces',
  isEmpty: ({ pieces }) => pieces.length === 0,
});
