import type { PuzzleKind } from '../../kit/kind.ts';
import { analyse } from './analyse.ts';
import { carryMoves } from './carry.ts';
import { metricsByDefinition } from './check-metrics.ts';
import { checkSolution } from './check-solution.ts';
import { complete } from './complete.ts';
import { faultsOf } from './faults.ts';
import { formats } from './formats/all.ts';
import { fromBoardFile } from './formats/board-file.ts';
import { generate, generatorFields } from './generator/generate.ts';
import { hint } from './hint.ts';
import { fitSchema, type FitLevel } from './level.ts';
import { apply, cellsChanged, isSolved, moveSchema, start } from './moves.ts';
import { checkOpening } from './opening/check.ts';
import { outlookOf } from './outlook.ts';
import { pictureOf, rules } from './picture.ts';
import { tasks } from './tasks.ts';
import { canonicalOf, puzzleOf, techniquesOf } from './traits.ts';
import type { FitAnalysis, FitMove, FitState } from './types.ts';

const blankSide = 6;

export const fit = {
  name: 'fit',
  label: 'Fit',
  schema: fitSchema,
  gameFields: [
    ...['rows', 'cols', 'outline', 'turning', 'screen'],
    ...['id', 'shape', 'home', 'seat', 'turn'].map((name) => `pieces.${name}`),
  ],
  formats,
  tasks,
  adopt: fromBoardFile,
  blank: (): FitLevel => ({ kind: 'fit', rows: blankSide, cols: blankSide, pieces: [] }),
  complete,
  sizeOf: ({ rows, cols }: FitLevel): string => `${cols}×${rows}`,
  rules,
  pictureOf,
  puzzleOf,
  canonicalOf,
  analyse,
  techniquesOf,
  generate,
  generatorFields,
  start,
  apply,
  moveSchema,
  carryMoves,
  cellsOf: cellsChanged,
  faultsOf,
  isSolved,
  outlookOf,
  hint,
  checkSolution,
  metricsByDefinition,
  checkOpening,
} satisfies PuzzleKind<FitLevel, FitState, FitMove, FitAnalysis>;
