import type { FitLevel } from '../../engine/fit/level.ts';
import type { FitAnalysis } from '../../engine/fit/types.ts';
import type { EditorProps } from '../kind-view.ts';

export type FitEditorProps = EditorProps<FitLevel, FitAnalysis>;
export type FitBoardProps = FitEditorProps & { selectedId?: string };
