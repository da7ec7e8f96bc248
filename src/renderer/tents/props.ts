import type { TentsLevel } from '../../engine/tents/level.ts';
import type { TentsAnalysis } from '../../engine/tents/types.ts';
import type { EditorProps } from '../kind-view.ts';

export type TentsEditorProps = EditorProps<TentsLevel, TentsAnalysis>;

/** The solver's solution, if it is one of the saved level and not of an earlier state. */
export function solutionOf({ level, answer }: TentsEditorProps): string[] | null {
  return answer?.level === level ? answer.analysis.solution : null;
}
