import { viewOfKind } from '../kind-view.ts';
import { TentsEditor } from './TentsEditor.tsx';
import { TentsThumbnail } from './TentsThumbnail.tsx';

export const tentsView = viewOfKind({
  Editor: TentsEditor,
  Thumbnail: TentsThumbnail,
  walkTitle: 'Deductions',
});
