/** What the editor works from: its props, what the board shows, and its own settings. */
import { create } from 'zustand';
import { useShown, type EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { StackLevel } from '../level.ts';
import type { PieceName } from '../pieces.ts';
import type { StackAnalysis } from '../types.ts';

export type StackEditorProps = EditorProps<StackLevel, StackAnalysis>;
export const useShownStack = useShown<StackLevel, StackAnalysis>;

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
  drawer: 'solutions' | 'queues' | null;
}

/** The editor's choices that carry over from one level to the next. */
export const useStackSettings = create<Settings>(() => ({
  tool: 'paint',
  colour: 'X',
  piece: 'T',
  rotation: 0,
  showsSolution: true,
  pattern: '*p4',
  drawer: null,
}));

export const showDrawer = (drawer: Settings['drawer']): void =>
  useStackSettings.setState({ drawer });
