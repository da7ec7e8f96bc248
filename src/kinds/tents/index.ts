import type { PuzzleKind } from '../../kit/kind.ts';
import { analyse } from './analyse.ts';
import { checkSolution } from './check-solution.ts';
import { refitWorkshop } from './edit.ts';
import { faultsOf } from './faults.ts';
import { formats } from './formats/all.ts';
import { generate, generatorOptions } from './generator/generate.ts';
import { referenceLibrary } from './generator/reference-library.ts';
import { hint } from './hint.ts';
import { canonicalOf, puzzleOf, tentsSchema, type TentsLevel } from './level.ts';
import { apply, cellsChanged, isSolved, moveSchema, start } from './moves.ts';
import { outlookOf } from './outlook.ts';
import { howToPlay, pictureOf } from './picture.ts';
import { checkWalk } from './proof/check-walk.ts';
import { isComplete, loadProof } from './proof/tester-proof.ts';
import { ratingModel, techniquesOf } from './rating.ts';
import { tasks } from './tasks.ts';
import type { TentsAnalysis, TentsMove, TentsState } from './types.ts';

const blankSide = 8;

export const tents = {
  name: 'tents',
  label: 'Tents',
  schema: tentsSchema,
  gameFields: ['grid', 'rowClues', 'colClues'],
  formats,
  tasks,
  blank: (): TentsLevel => ({
    kind: 'tents',
    grid: Array<string>(blankSide).fill('X'.repeat(blankSide)),
    rowClues: Array<number>(blankSide).fill(0),
    colClues: Array<number>(blankSide).fill(0),
    editor: { cluesFollow: true, tents: [] },
  }),
  refitWorkshop,
  sizeOf: ({ grid }: TentsLevel): string => `${grid[0].length}×${grid.length}`,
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
  isProved: (level: TentsLevel, proof: unknown): boolean =>
    isComplete(level, loadProof(level, proof).tree),
  outlookOf,
  hint,
  checkSolution,
  checkWalk,
} satisfies PuzzleKind<TentsLevel, TentsState, TentsMove, TentsAnalysis>;
