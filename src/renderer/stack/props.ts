import type { StackLevel } from '../../engine/stack/level.ts';
import type { StackAnalysis } from '../../engine/stack/types.ts';
import type { EditorProps } from '../kind-view.ts';

export type StackEditorProps = EditorProps<StackLevel, StackAnalysis>;
