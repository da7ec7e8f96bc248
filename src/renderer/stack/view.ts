import { viewOfKind } from '../kind-view.ts';
import { StackEditor } from './StackEditor.tsx';
import { StackThumbnail } from './StackThumbnail.tsx';

export const stackView = viewOfKind({
  Editor: StackEditor,
  Thumbnail: StackThumbnail,
  walkTitle: 'Placements',
  unstartedCode: 'empty-queue',
});
