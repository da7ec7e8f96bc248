import { z } from 'zod';
import type { Control } from '../../kit/control.ts';
import type { PuzzleKind, Task } from '../../kit/kind.ts';
import { analyse, listSolutions } from './analyse.ts';
import { checkSolution } from './check-solution.ts';
import { refitWorkshop } from './edit.ts';
import { faultsOf } from './faults.ts';
import { ascii } from './formats/ascii.ts';
import { layouts } from './formats/layouts.ts';
import { legup } from './formats/legup.ts';
import { puzzlink } from './formats/puzzlink.ts';
import { pzprv3, pzprv3Link } from './formats/pzprv3.ts';
import { tathamSave } from './formats/tatham-save.ts';
import { taskString, tatham } from './formats/tatham.ts';
import { design, generatorOptions } from './generator/generate.ts';
import { referenceLibrary } from './generator/reference-library.ts';
import { hint } from './hint.ts';
import { canonicalOf, puzzleOf, tentsSchema, type TentsLevel } from './level.ts';
import { apply, cellsChanged, isSolved, moveSchema, start } from './moves.ts';
import { mistakesOf, outlookOf } from './outlook.ts';
import { howToPlay, pictureOf } from './picture.ts';
import { checkWalk } from './proof/check-walk.ts';
import { isComplete, loadProof } from './proof/tester-proof.ts';
import { ratingModel, techniquesOf } from './rating.ts';
import { hideNeedlessClues, shiftRating } from './repair/difficulty.ts';
import { makeSolvable } from './repair/make-solvable.ts';
import { makeUnique } from './repair/make-unique.ts';
import { placeTents } from './repair/place-tents.ts';
import type { TentsAnalysis, TentsMove, TentsState } from './types.ts';

const blankSide = 8;

/** A task that needs nothing but the level. */
function taskOf<Output>(
  run: (level: TentsLevel, control: Control) => Output,
): Task<TentsLevel, unknown, Output> {
  return { input: z.unknown(), run: (level, _input, control) => run(level, control) };
}

const tasks = {
  'make-solvable': taskOf(makeSolvable),
  'place-tents': taskOf(placeTents),
  'make-unique': taskOf(makeUnique),
  'make-harder': taskOf((level, control) => shiftRating(level, 'harder', control)),
  'make-easier': taskOf((level, control) => shiftRating(level, 'easier', control)),
  'hide-needless-clues': taskOf(hideNeedlessClues),
};

export const tents = {
  name: 'tents',
  label: 'Tents',
  schema: tentsSchema,
  gameFields: ['grid', 'rowClues', 'colClues'],
  // The first that recognises a text reads it, so those with a header come before the looser ones.
  formats: [tathamSave, pzprv3, legup, tatham, taskString, puzzlink, pzprv3Link, layouts, ascii],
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
  solutionSchema: z.array(z.string().regex(/^[RTG]+$/)).min(1),
  cellsChanged,
  faultsOf,
  isSolved,
  isProved: (level: TentsLevel, proof: unknown): boolean =>
    isComplete(level, loadProof(level, proof).tree),
  outlookOf,
  mistakesOf,
  hint,
  checkSolution,
  checkWalk,
} satisfies PuzzleKind<TentsLevel, TentsState, TentsMove, TentsAnalysis>;
