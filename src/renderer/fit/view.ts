import { viewOfKind } from '../kind-view.ts';
import { FitEditor } from './FitEditor.tsx';
import { FitThumbnail } from './FitThumbnail.tsx';
import { boardKeys } from './use-keyboard.ts';

export const fitView = viewOfKind({
  Editor: FitEditor,
  Thumbnail: FitThumbnail,
  boardKeys,
  walkTitle: 'Walk',
  unstartedCode: 'no-pieces',
  isEmpty: ({ pieces }) => pieces.length === 0,
});
