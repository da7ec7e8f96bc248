export { kinds } from './public-kinds.ts';
export { Cancelled, InputError } from './errors.ts';

export type {
  Analysis,
  Branch,
  Contradiction,
  Finding,
  Fix,
  Metrics,
  Rating,
  Step,
  Tier,
  Verdict,
} from './analysis.ts';
export type { Cell } from './cell.ts';
export type { Control, Progress } from './control.ts';
export type { FitLevel } from './fit/level.ts';
export type { FitAnalysis, FitFinding, FitMove, FitState, FitStep } from './fit/types.ts';
export type { GenerateRequest, Hint } from './kind.ts';
export type { Level } from './level.ts';
export type { AnalyseOptions, Kind } from './public-kinds.ts';
export type { StackLevel } from './stack/level.ts';
export type { StackAnalysis, StackMove, StackState, StackStep } from './stack/types.ts';
export type { TentsLevel } from './tents/level.ts';
export type { Link, TentsAnalysis, TentsMove, TentsState, TentsStep } from './tents/types.ts';
