import { editorViewOf } from '../../../kit/ui/editor/editor-view.ts';
import { canvas } from './canvas.ts';
import { StackEditor } from './StackEditor.tsx';
import { StackThumbnail } from './StackThumbnail.tsx';
import { boardKeys } from './input.tsx';

export const stackEditor = editorViewOf({
  Editor: StackEditor,
  Thumbnail: StackThumbnail,
  canvas,
  boardKeys,
  walkTitle: 'Placements',
  unstartedCode: 'empty-queue',
  isEmpty: ({ field, queue }) => queue === '' && !/[^_]/.test(field.join('')),
});
