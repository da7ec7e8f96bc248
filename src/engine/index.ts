export { kinds } from './public-kinds.ts';
export { Cancelled, InputError } from '../kit/errors.ts';

export type {
  Analysis,
  Branch,
  Contradiction,
  Finding,
  Fix,
  Hardness,
  Metrics,
  Rating,
  Step,
  Tier,
  Verdict,
} from '../kit/analysis.ts';
export type { Cell } from '../kit/cell.ts';
export type { Control, Progress } from '../kit/control.ts';
export type { Hint } from '../kit/kind.ts';
export type { Level } from '../kit/level.ts';
export type { AnalyseOptions, GenerateRequest, Kind } from './public-kinds.ts';
export type * from '../kinds/published.ts';
