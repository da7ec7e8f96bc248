import type { EditorProps } from '../../../kit/ui/editor/editor-view.ts';
import type { TentsLevel } from '../level.ts';
import type { TentsAnalysis } from '../types.ts';

export type TentsEditorProps = EditorProps<TentsLevel, TentsAnalysis>;

/** The solver's solution, if it is one of the saved level and not of an earlier state. */
export function solutionOf({ level, answer }: TentsEditorProps): string[] | null {
  return answer?.level === level ? answer.analysis.solution : null;
}
