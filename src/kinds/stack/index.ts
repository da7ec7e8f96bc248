import type { PuzzleKind } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import { analyse } from './analyse.ts';
import { checkSolution } from './check-solution.ts';
import { ascii } from './formats/ascii.ts';
import { fumen } from './formats/fumen.ts';
import { testplan } from './formats/testplan.ts';
import { referenceLibrary } from './generator/draft.ts';
import { generate, generatorOptions } from './generator/generate.ts';
import { hint } from './hint.ts';
import { canonicalOf, puzzleOf, stackSchema, type StackLevel } from './level.ts';
import { apply, cellsChanged, faultsOf, isSolved, moveSchema, start } from './moves.ts';
import { outlookOf } from './outlook.ts';
import { howToPlay, pictureOf } from './picture.ts';
import { ratingModel, techniquesOf } from './rating/rating.ts';
import { queuesTask } from './solver/queues.ts';
import type { StackAnalysis, StackMove, StackState } from './types.ts';

export const stack = {
  name: 'stack',
  label: 'Stack',
  schema: stackSchema,
  gameFields: ['field', 'queue', 'hold', 'goal.type', 'goal.lines'],
  formats: [fumen, ascii, testplan],
  tasks: { queues: queuesTask },
  blank: (): StackLevel => ({
    kind: 'stack',
    field: [],
    queue: '',
    hold: true,
    goal: { type: 'clear' },
  }),
  sizeOf: ({ queue }: StackLevel): string => counted(queue.length, 'piece'),
  howToPlay,
  pictureOf,
  puzzleOf,
  canonicalOf,
  analyse,
  techniquesOf,
  ratingModel,
  referenceLibrary,
  generate,
  generatorOptions,
  start,
  apply,
  moveSchema,
  cellsChanged,
  faultsOf,
  isSolved,
  outlookOf,
  isLossFinal: true,
  hint,
  checkSolution,
} satisfies PuzzleKind<StackLevel, StackState, StackMove, StackAnalysis>;
