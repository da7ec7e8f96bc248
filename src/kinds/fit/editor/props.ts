import type { EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { FitLevel } from '../level.ts';
import type { FitAnalysis } from '../types.ts';

export type FitEditorProps = EditorProps<FitLevel, FitAnalysis>;
export type FitBoardProps = FitEditorProps & { selectedId?: string };
