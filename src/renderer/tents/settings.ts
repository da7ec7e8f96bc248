import { create } from 'zustand';
import type { ToolName } from './gesture.ts';

export type Show = 'solution' | 'puzzle';

/** The editor's choices that carry over from one level to the next. */
export const useTentsSettings = create<{ tool: ToolName; show: Show }>(() => ({
  tool: 'pair',
  show: 'solution',
}));
