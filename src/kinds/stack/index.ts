import type { PuzzleKind } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import { analyse } from './analyse.ts';
import { checkSolution } from './check-solution.ts';
import { faultsOf } from './faults.ts';
import { formats } from './formats/all.ts';
import { generate, generatorFields } from './generator/generate.ts';
import { hint } from './hint.ts';
import { stackSchema, type StackLevel } from './level.ts';
import { apply, cellsChanged, isSolved, moveSchema, start } from './moves.ts';
import { outlookOf } from './outlook.ts';
import { pictureOf, rules } from './picture.ts';
import { tasks } from './tasks.ts';
import { canonicalOf, puzzleOf, techniquesOf } from './traits.ts';
import type { StackAnalysis, StackMove, StackState } from './types.ts';

export const stack = {
  name: 'stack',
  label: 'Stack',
  schema: stackSchema,
  gameFields: ['field', 'queue', 'hold', 'goal.type', 'goal.lines'],
  formats,
  tasks,
  blank: (): StackLevel => ({
    kind: 'stack',
    field: [],
    queue: '',
    hold: true,
    goal: { type: 'clear' },
  }),
  sizeOf: ({ queue }: StackLevel): string => counted(queue.length, 'piece'),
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
  cellsOf: cellsChanged,
  faultsOf,
  isSolved,
  outlookOf,
  isLossFinal: true,
  hint,
  checkSolution,
} satisfies PuzzleKind<StackLevel, StackState, StackMove, StackAnalysis>;
