import { z } from 'zod';
import type { PuzzleKind } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import { analyse } from './analyse.ts';
import { checkSolution } from './check-solution.ts';
import { ascii } from './formats/ascii.ts';
import { fumen } from './formats/fumen.ts';
import { testplan } from './formats/testplan.ts';
import { referenceLibrary } from './generator/fresh.ts';
import { design } from './generator/generate.ts';
import { generatorOptions } from './generator/options.ts';
import { hint } from './hint.ts';
import { canonicalOf, pieceCountOf, puzzleOf, stackSchema, type StackLevel } from './level.ts';
import { makeUniqueTask } from './make-unique.ts';
import { apply, cellsChanged, faultsOf, isSolved, moveSchema, start } from './moves.ts';
import { outlookOf } from './outlook.ts';
import { howToPlay, pictureOf } from './picture.ts';
import { ratingModel, techniquesOf } from './rating/rating.ts';
import { complete, listSolutions, solutionsTask } from './solutions.ts';
import { queuesTask } from './solver/queues.ts';
import { defaultBudget } from './solver/solve.ts';
import type { StackAnalysis, StackMove, StackState } from './types.ts';
import { scriptOf } from './walk.ts';

export const stack = {
  name: 'stack',
  label: 'Stack',
  schema: stackSchema,
  gameFields: [
    'field',
    'queue',
    'hold',
    'held',
    'useAll',
    'intendedSolution',
    'mustBeUnique',
    ...['type', 'lines', 'mini', 'clears'].map((name) => `goal.${name}`),
    ...['kicks', 'halfTurn', 'softDrop'].map((name) => `rules.${name}`),
  ],
  formats: [fumen, ascii, testplan],
  tasks: { queues: queuesTask, solutions: solutionsTask, 'make-unique': makeUniqueTask },
  complete,
  blank: (): StackLevel => ({
    kind: 'stack',
    field: [],
    queue: '',
    hold: true,
    goal: { type: 'clear' },
  }),
  sizeOf: (level: StackLevel): string => counted(pieceCountOf(level), 'piece'),
  howToPlay,
  pictureOf,
  puzzleOf,
  canonicalOf,
  analyse,
  listSolutions: (level, most, { budget = defaultBudget, control }): string[] =>
    listSolutions(level, most, budget, control).solutions.map((steps) => scriptOf(level, steps)),
  techniquesOf,
  ratingModel,
  referenceLibrary,
  generate: design.generate,
  generatorOptions,
  design,
  start,
  apply,
  moveSchema,
  solutionSchema: z.string().regex(/^k?s?([IOTSZJL][<>v()f]*Vs)+$/),
  cellsChanged,
  faultsOf,
  isSolved,
  outlookOf,
  isLossFinal: true,
  hint,
  checkSolution,
} satisfies PuzzleKind<StackLevel, StackState, StackMove, StackAnalysis>;
