import { create } from 'zustand';
import type { PieceName } from '../pieces.ts';

export type ToolName = 'paint' | 'piece' | 'queue' | 'erase';

interface Settings {
  tool: ToolName;
  /** What Paint paints with; `X` is grey. */
  colour: PieceName | 'X';
  /** What Piece places, and how it is turned. */
  piece: PieceName;
  rotation: number;
  showsSolution: boolean;
  pattern: string;
}

/** The editor's choices that carry over from one level to the next. */
export const useStackSettings = create<Settings>(() => ({
  tool: 'paint',
  colour: 'X',
  piece: 'T',
  rotation: 0,
  showsSolution: true,
  pattern: '*p4',
}));
