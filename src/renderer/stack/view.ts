import { viewOfKind } from '../kind-view.ts';
import { StackEditor } from './StackEditor.tsx';
import { StackThumbnail } from './StackThumbnail.tsx';
import { boardKeys } from './use-keyboard.ts';

export const stackView = viewOfKind({
  Editor: StackEditor,
  Thumbnail: StackThumbnail,
  boardKeys,
  walkTitle: 'Placements',
  unstartedCode: 'empty-queue',
  isEmpty: ({ field, queue }) => queue === '' && !/[^_]/.test(field.join('')),
});
