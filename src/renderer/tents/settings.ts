import { create } from 'zustand';
import type { ToolName } from './gesture.ts';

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
