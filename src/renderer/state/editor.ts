/** What the board shows besides the saved level. None of it is stored or undone. */
import { create } from 'zustand';
import type { Finding } from '../../engine/analysis.ts';
import type { Level } from '../../engine/level.ts';
import { levelOf, useCatalogue } from './catalogue.ts';
import type { WalkPath } from './walk.ts';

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

useCatalogue.subscribe((now, before) => {
  if (levelOf(now) !== levelOf(before)) useEditor.setState(plain);
});
