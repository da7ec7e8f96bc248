import { create } from 'zustand';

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
