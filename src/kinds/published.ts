/** The kinds' types that the library publishes. Whatever is here must be supported for ever. */
export type { FitLevel } from './fit/level.ts';
export type { FitAnalysis, FitFinding, FitMove, FitState, FitStep } from './fit/types.ts';
export type { StackLevel } from './stack/level.ts';
export type { StackAnalysis, StackMove, StackState, StackStep } from './stack/types.ts';
export type { TentsLevel } from './tents/level.ts';
export type { Link, TentsAnalysis, TentsMove, TentsState, TentsStep } from './tents/types.ts';
export type { GridAnalysis } from '../kit/rules/analyse.ts';
export type { GridLevel } from '../kit/rules/board.ts';
export type { GridMove } from '../kit/rules/definition.ts';
export type { GridState } from '../kit/rules/moves.ts';
