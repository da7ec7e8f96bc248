/** `levelproof/kit`: what a studio writes its own kind with. Whatever is here must be supported for ever. */
export { describeCell, regionsOf as connectedGroups, type Cell } from './cell.ts';
export { InputError } from './errors.ts';
export { lettered, type GridLevel } from './rules/board.ts';
export { count, custom, runs } from './rules/definition.ts';
export type {
  About,
  Art,
  Board,
  Constraint,
  Deduction,
  GridDefinition,
  Line,
  OwnTechnique,
  Rule,
  Shape,
  Tile,
  Value,
  ValueAt,
} from './rules/definition.ts';
export { squares } from './rules/draw.ts';
export { gridKind, type GridKind } from './rules/grid-kind.ts';
export type { LinkCodec } from './rules/link-format.ts';
export { solverKind, type SolverDefinition } from './solver-kind.ts';
export { capitalised, counted } from './words.ts';
