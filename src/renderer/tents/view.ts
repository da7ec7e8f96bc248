import { viewOfKind } from '../kind-view.ts';
import { TentsProof } from './proof/TentsProof.tsx';
import { TentsEditor } from './TentsEditor.tsx';
import { TentsThumbnail } from './TentsThumbnail.tsx';

export const tentsView = viewOfKind({
  Editor: TentsEditor,
  Thumbnail: TentsThumbnail,
  Proof: TentsProof,
  walkTitle: 'Deductions',
  unstartedCode: 'empty-board',
});
