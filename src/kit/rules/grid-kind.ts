/** Makes a whole kind from a definition of its values, clues and rules. */
import { isEqual, once } from 'es-toolkit';
import { z } from 'zod';
import type { Offer } from '../analysis.ts';
import { Budget } from '../budget.ts';
import { unattended } from '../control.ts';
import type { PuzzleKind, Task } from '../kind.ts';
import { analysisInPhases } from '../phases.ts';
import { analyseGrid, type GridAnalysis } from './analyse.ts';
import {
  canonicalOf,
  gameFieldsOf,
  drawnPictureOf,
  puzzleFieldsOf,
  puzzleOf,
  rowsOf,
  schemaOf,
  sizeOf,
  type GridLevel,
} from './board.ts';
import { checkSolution, checkWalk } from './check.ts';
import type { GridDefinition, GridMove } from './definition.ts';
import { generatorOptionsOf, gridDesignOf, usesIn } from './design.ts';
import { pictureOf } from './draw.ts';
import { blankOf, lockedValuesOf } from './edits.ts';
import { helpOf } from './hints.ts';
import { linkFormatOf, type LinkCodec } from './link-format.ts';
import { Model } from './model.ts';
import { moveSchema, playRulesOf, type GridState } from './moves.ts';
import { ratingModelOf } from './rating.ts';
import { offersFor } from './repair.ts';
import { defaultBudget, solutionsOf } from './solver.ts';
import { textFormatOf } from './text-format.ts';

export interface GridKind extends PuzzleKind<GridLevel, GridState, GridMove, GridAnalysis> {
  /** From this come its editor and its play board. */
  definition: GridDefinition;
}

export const isGridKind = (kind: object): kind is GridKind => 'definition' in kind;

export function gridKind(definition: GridDefinition & { link?: LinkCodec }): GridKind {
  const { name, label, goal, rules, values, size, link } = definition;
  // Every command loads every kind, so what is slow to make waits until it is used.
  const schema = once(() => schemaOf(definition));
  const design = once(() => gridDesignOf(definition, analyse));
  const solutionSchema = once(() => rowsOf(values.map(({ letter }) => letter)));
  const analyse: GridKind['analyse'] = (given, options) =>
    analysisInPhases<GridLevel, GridAnalysis>(
      {
        label,
        schema: schema(),
        defaultBudget,
        lockedValuesOf: (level) => lockedValuesOf(definition, level),
      },
      (level, phases) => analyseGrid(definition, level, phases, isUnstarted(definition, level)),
    )(given, options);
  const generatorOptions = generatorOptionsOf(definition);
  const mend: Task<GridLevel, unknown, Offer[]> = {
    input: z.unknown(),
    run(level, _input, control) {
      const { findings } = analyse(level, { control });
      const trouble = findings
        .filter(({ fixes }) => fixes.length > 0)
        .flatMap(({ cells }) => cells);
      return offersFor(definition, level, trouble, control);
    },
  };
  return {
    definition,
    name,
    label,
    get schema() {
      return schema();
    },
    analyse,
    get design() {
      return design();
    },
    generatorOptions,
    moveSchema,
    gameFields: gameFieldsOf(definition),
    formats: [textFormatOf(definition), ...(link ? [linkFormatOf(definition, link)] : [])],
    tasks: { 'make-unique': mend, 'make-solvable': mend },
    blank: () => blankOf(definition, { width: size.usual, height: size.usual }),
    refitWorkshop: (level) => (definition.lines ? { ...level, editor: undefined } : level),
    sizeOf(level) {
      const { width, height } = sizeOf(puzzleFieldsOf(definition, level));
      return `${width}×${height}`;
    },
    howToPlay: [
      goal.replace(/\{(\w+)\}/g, 'the given number of $1'),
      ...rules.map(({ sentence }) => sentence),
    ].join(' '),
    pictureOf: (level, solution) => pictureOf(definition, level, solution),
    drawingOf: (level) => drawnPictureOf(definition, level),
    puzzleOf: (level) => puzzleOf(definition, level),
    canonicalOf: (level) => canonicalOf(definition, level).text,
    listSolutions: (level, most, { budget = defaultBudget, control = unattended }) =>
      solutionsOf(new Model(definition, level), most, new Budget(budget, control)).found,
    techniquesOf: ({ walk }) => usesIn(design().techniques, walk).map((use) => use.name),
    ratingModel: ratingModelOf(definition),
    generate: (request, control) => design().generate(request, control),
    ...playRulesOf(definition),
    ...helpOf(definition),
    get solutionSchema() {
      return solutionSchema();
    },
    checkSolution: (level, solution) => checkSolution(definition, level, solution),
    checkWalk: (level, walk) => checkWalk(definition, level, walk),
  };
}

/** Whether the level is still as a new one of its size is. */
export function isUnstarted(definition: GridDefinition, level: GridLevel): boolean {
  const puzzle = puzzleOf(definition, level);
  const blank = blankOf(definition, sizeOf(puzzle));
  const isAlike = (field: string): boolean =>
    field in (definition.numbers ?? {}) || isEqual(puzzle[field], blank[field]);
  return gameFieldsOf(definition).every(isAlike);
}
