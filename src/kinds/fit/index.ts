import { z } from 'zod';
import type { PuzzleKind } from '../../kit/kind.ts';
import { analyse, listSolutions } from './analyse.ts';
import { metricsByDefinition } from './check-metrics.ts';
import { checkSolution } from './check-solution.ts';
import { complete } from './complete.ts';
import { ascii } from './formats/ascii.ts';
import { referenceLibrary } from './generator/sound-cuts.ts';
import { design } from './generator/generate.ts';
import { generatorOptions } from './generator/options.ts';
import { hint } from './hint.ts';
import { canonicalOf, fitSchema, fromBoardFile, puzzleOf, type FitLevel } from './level.ts';
import { apply, carryMoves, cellsChanged, faultsOf, isSolved, moveSchema, start } from './moves.ts';
import { checkShippedOpening } from './opening/check.ts';
import { mistakesOf, outlookOf } from './outlook.ts';
import { howToPlay, pictureOf } from './picture.ts';
import { ratingModel, techniquesOf } from './rating/rating.ts';
import { tasks } from './tasks.ts';
import type { FitAnalysis, FitMove, FitState } from './types.ts';

const blankSide = 6;

export const fit = {
  name: 'fit',
  label: 'Fit',
  schema: fitSchema,
  gameFields: [
    ...['rows', 'cols', 'outline', 'turning', 'screen'],
    ...['id', 'shape', 'home', 'seat', 'turn', 'given'].map((name) => `pieces.${name}`),
  ],
  formats: [ascii],
  tasks,
  fromForeignJson: fromBoardFile,
  blank: (): FitLevel => ({ kind: 'fit', rows: blankSide, cols: blankSide, pieces: [] }),
  complete,
  sizeOf: ({ rows, cols }: FitLevel): string => `${cols}×${rows}`,
  howToPlay,
  pictureOf,
  puzzleOf,
  canonicalOf,
  analyse,
  listSolutions,
  techniquesOf,
  ratingModel,
  referenceLibrary,
  generate: design.generate,
  generatorOptions,
  design,
  start,
  apply,
  moveSchema,
  solutionSchema: z.array(z.string().min(1)).min(1),
  carryMoves,
  cellsChanged,
  faultsOf,
  isSolved,
  outlookOf,
  mistakesOf,
  hint,
  checkSolution,
  metricsByDefinition,
  checkShippedOpening,
} satisfies PuzzleKind<FitLevel, FitState, FitMove, FitAnalysis>;
