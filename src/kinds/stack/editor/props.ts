import type { EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { StackLevel } from '../level.ts';
import type { StackAnalysis } from '../types.ts';

export type StackEditorProps = EditorProps<StackLevel, StackAnalysis>;
