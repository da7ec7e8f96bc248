import { editorViewOf } from '../../../kit/ui/editor/editor-view.ts';
import { canvas } from './canvas.ts';
import { TentsProof } from './proof/TentsProof.tsx';
import { TentsEditor } from './TentsEditor.tsx';
import { TentsThumbnail } from './TentsThumbnail.tsx';
import { boardKeys } from './input.tsx';

export const tentsEditor = editorViewOf({
  Editor: TentsEditor,
  Thumbnail: TentsThumbnail,
  Proof: TentsProof,
  canvas,
  boardKeys,
  walkTitle: 'Deductions',
  unstartedCode: 'empty-board',
  isEmpty: ({ grid }) => !/[^X]/.test(grid.join('')),
});
