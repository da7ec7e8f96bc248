/** `levelproof/kit`: what a studio writes its own kind with. Whatever is here must be supported for ever. */
export { squares, type Art, type Shape } from './art.ts';
export { describeCell, regionsOf as connectedGroups, type Cell } from './cell.ts';
export type { Fields, Implement, OwnTool, Stroke } from './controls.ts';
export { InputError } from './errors.ts';
export { lettered, type GridLevel } from './rules/board.ts';
export { count, custom, runs } from './rules/definition.ts';
export type {
  About,
  Board,
  Constraint,
  Deduction,
  GridDefinition,
  GridMove,
  Line,
  OwnTechnique,
  Rule,
  Tile,
  Value,
  ValueAt,
} from './rules/definition.ts';
export { gridKind, type GridKind } from './rules/grid-kind.ts';
export type { LinkCodec } from './rules/link-format.ts';
export type { Scene, SolverDefinition } from './solver-definition.ts';
export { solverKind } from './solver-kind.ts';
export { capitalised, counted } from './words.ts';
