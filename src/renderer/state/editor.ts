/** What the board shows besides the saved level. None of it is stored or undone. */
import { create } from 'zustand';
import type { Finding } from '../../kit/analysis.ts';
import type { Level } from '../../kit/level.ts';
import { cancelGestures } from '../../kit/ui/board/pointer.ts';
import type { WalkPath } from '../../kit/ui/editor/walk.ts';
import { levelOf, useCatalogue } from './catalogue.ts';
import { useWindow } from './window.ts';

interface EditorState {
  /** The level as it would be if the gesture in progress ended now. It is analysed live. */
  draft: Level | null;
  /** The level as a fix would leave it. It is only drawn, so the fix stays on offer. */
  peek: Level | null;
  walkPath: WalkPath | null;
  pointedFinding: Finding | null;
}

const plain: EditorState = { draft: null, peek: null, walkPath: null, pointedFinding: null };

export const useEditor = create<EditorState>(() => plain);

export const showDraft = (draft: Level | null): void => useEditor.setState({ ...plain, draft });
export const showPeek = (peek: Level | null): void => useEditor.setState({ peek });
export const showStep = (walkPath: WalkPath | null): void => useEditor.setState({ walkPath });
export const pointAt = (pointedFinding: Finding | null): void =>
  useEditor.setState({ pointedFinding });

// A gesture is about the level and the view in which it began.
useCatalogue.subscribe((now, before) => {
  if (levelOf(now) === levelOf(before)) return;
  cancelGestures();
  useEditor.setState(plain);
});
useWindow.subscribe((now, before) => {
  if (now.view !== before.view) cancelGestures();
});
