/** What the editor works from: its props, what the board shows, and its own settings. */
import { create } from 'zustand';
import { useShown, type EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { FitLevel } from '../level.ts';
import type { FitAnalysis } from '../types.ts';

export type FitEditorProps = EditorProps<FitLevel, FitAnalysis>;
export const useShownFit = useShown<FitLevel, FitAnalysis>;

export type ToolName = 'outline' | 'cut' | 'arrange';
export type Knife = 'paint' | 'split' | 'merge' | 'give' | 'erase';

interface Settings {
  tool: ToolName;
  knife: Knife;
  showsShapes: boolean;
  showsSolution: boolean;
  autoCut: { smallest: number; largest: number };
}

/** The editor's choices that carry over from one level to the next. */
export const useFitSettings = create<Settings>(() => ({
  tool: 'cut',
  knife: 'paint',
  showsShapes: false,
  showsSolution: true,
  autoCut: { smallest: 4, largest: 6 },
}));
