import { create } from 'zustand';

export type ToolName = 'outline' | 'cut' | 'arrange';
export type Knife = 'paint' | 'split' | 'merge' | 'erase';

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
