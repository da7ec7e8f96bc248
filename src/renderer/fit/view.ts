import { viewOfKind } from '../kind-view.ts';
import { FitEditor } from './FitEditor.tsx';
import { FitThumbnail } from './FitThumbnail.tsx';

export const fitView = viewOfKind({
  Editor: FitEditor,
  Thumbnail: FitThumbnail,
  walkTitle: 'Walk',
  unstartedCode: 'no-pieces',
});
