/** What the editor works from: its props, what the board shows, and its own settings. */
import { create } from 'zustand';
import { useShown, type EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { TentsLevel } from '../level.ts';
import type { TentsAnalysis } from '../types.ts';

export type TentsEditorProps = EditorProps<TentsLevel, TentsAnalysis>;
export const useShownTents = useShown<TentsLevel, TentsAnalysis>;

/** The solver's solution of the saved level, if it has come. */
export const solutionOf = ({ analysed }: TentsEditorProps): string[] | null =>
  analysed()?.solution ?? null;

export type ToolName = 'tree' | 'tent' | 'pair' | 'clue' | 'give' | 'erase';
export type Show = 'solution' | 'puzzle' | 'techniques';

interface Settings {
  tool: ToolName;
  show: Show;
  /** Which of two solutions is drawn. */
  solution: 'first' | 'second';
}

/** The editor's choices that carry over from one level to the next. */
export const useTentsSettings = create<Settings>(() => ({
  tool: 'pair',
  show: 'solution',
  solution: 'first',
}));
