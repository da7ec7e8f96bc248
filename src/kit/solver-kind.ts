/** A kind with a solver of its own, whose levels are made and played elsewhere. It gets ordering, QA, export and `check`. */
import { z } from 'zod';
import type { Analysis, Step } from './analysis.ts';
import { clamped, sortedJsonOf } from './collections.ts';
import type { Control } from './control.ts';
import { InputError, messageOf } from './errors.ts';
import { finding } from './findings.ts';
import { kindNamePattern, type PuzzleKind } from './kind.ts';
import { levelFields, type Level } from './level.ts';
import { analysisInPhases, outcomeOf, walked } from './phases.ts';
import { label as text, pictureIn, type Picture } from './picture/svg.ts';
import { rate } from './rating.ts';
import { beat } from './watchdog.ts';
import { counted } from './words.ts';

export interface SolverDefinition {
  name: string;
  label: string;
  /** What the player is to do, as a sentence. */
  goal: string;
  /** The fields of a valid level. Their names are those that make up the puzzle, and ship. */
  example: Record<string, unknown>;
  /** Why a level is not valid, if it is not. */
  validate?(level: Level): string | undefined;
  /**
   * Gives no solution, the only one, or two or more. `difficulty` is from 0 to 10. A long search calls
   * `checkpoint` often, or it is taken to hang.
   */
  solve(
    level: Level,
    work: { checkpoint(): void },
  ): { solutions: unknown[]; difficulty: number; length?: number; techniques?: string[] };
  /** Why a claimed solution is none; empty when it holds. It must trust no input. */
  check(level: Level, solution: unknown): string[];
  /** Whether a level with several solutions may ship. */
  allowsSeveral?: boolean;
  sizeOf?(level: Level): string;
  /** A whole SVG, with its size in cells. */
  pictureOf?(level: Level, solution?: unknown): Picture;
  /** Raise it when difficulties change. */
  version?: number;
}

/** The one move: the tester says that they solved the level where it is played. */
export const solvedMove = { isSolved: true } as const;

export function solverKind(definition: SolverDefinition): PuzzleKind {
  const { name, label, goal, example = {}, validate, solve, check, version = 1 } = definition;
  if (
    !kindNamePattern.test(name ?? '') ||
    !label ||
    !solve ||
    !check ||
    Object.keys(example).length === 0
  ) {
    throw new Error(
      'A solver kind needs a `name` of small letters and digits, a `label`, an `example`, `solve` and `check`.',
    );
  }
  function faultOf(level: Level): string | undefined {
    beat();
    try {
      return validate?.(level);
    } catch (error) {
      return `The kind "${name}" failed. ${messageOf(error)}`;
    }
  }
  const gameFields = Object.keys(example).filter((field) => field !== 'kind');
  const schema = z
    .looseObject({
      kind: z.literal(name),
      ...levelFields,
      ...Object.fromEntries(gameFields.map((field) => [field, z.json()])),
    })
    .superRefine((level, context) => {
      const message = faultOf(level as Level);
      if (message) context.addIssue({ code: 'custom', message });
    }) as z.ZodType<Level>;
  const ratingModel = { version: String(version), reference: [2, 4, 6, 8] };
  const puzzleOf = (level: Level): Level =>
    JSON.parse(
      sortedJsonOf({
        kind: name,
        ...Object.fromEntries(gameFields.map((field) => [field, level[field]])),
      }),
    );
  const step: Step = {
    rule: 'solver',
    name: 'Solver',
    text: "The kind's own solver finds the solution.",
    choices: 1,
    cells: [],
    because: [],
    move: solvedMove,
  };

  const solved = (level: Level, control?: Control): ReturnType<typeof solve> =>
    solve(level, { checkpoint: () => void [control?.checkpoint(), beat()] });

  const analyse = analysisInPhases<Level, Analysis & { techniques: string[] }>(
    { label, schema, defaultBudget: 0, lockedValuesOf: () => [] },
    (level, { control }) => {
      const { solutions, difficulty, length = 1, techniques = [] } = solved(level, control);
      const count = solutions.length;
      const faults = count > 0 ? check(level, solutions[0]) : ['It has no solution.'];
      if (count > 1 && !definition.allowsSeveral) faults.push('It has several solutions.');
      if (count > 0 && !Number.isFinite(difficulty)) faults.push('The solver gave no difficulty.');
      const overall = Math.round(10 * clamped(difficulty, 0, 10)) / 10;
      const rating = {
        ...rate(ratingModel, { solver: overall }, length),
        overall,
        dimensions: { solver: overall },
      };
      const hardness = { reason: "The kind's own solver rates it.", pitfalls: [] };
      return {
        ...outcomeOf(
          { count, exact: count < 2 },
          `The solver found ${counted(count, 'solution')}.`,
        ),
        ...(faults.length === 0 ? walked([step], { rating, hardness }) : walked()),
        solution: solutions.at(0) ?? null,
        techniques,
        findings: faults.map((fault) => finding('unsound', 'Cannot ship', fault)),
      };
    },
  );

  const cannotGenerate = (): never => {
    throw new InputError(`${label} has no generator.`);
  };
  return {
    name,
    label,
    schema,
    gameFields,
    ratingModel,
    puzzleOf,
    analyse,
    formats: [],
    tasks: {},
    blank: () => ({ ...example, kind: name }),
    sizeOf: definition.sizeOf ?? ((): string => 'level'),
    howToPlay: goal,
    pictureOf:
      definition.pictureOf ??
      ((): Picture =>
        pictureIn({ width: 6, height: 6 }, text(label, 3, 3, Math.min(1.2, 10 / label.length)))),
    canonicalOf: (level) => JSON.stringify(puzzleOf(level)),
    listSolutions: (level, most, { control }) =>
      solved(level, control).solutions.slice(0, most) as object[],
    techniquesOf: (analysis) => (analysis as { techniques?: string[] }).techniques ?? [],
    generate: cannotGenerate,
    generatorOptions: [],
    design: {
      techniques: [],
      keptUnlocked: 'level',
      lessonFor: () => undefined,
      frameOf: () => ({ top: 0, left: 0, width: 1, height: 1 }),
      usesOf: () => [],
      lockedValuesOf: () => [],
      locksForLikeness: () => [],
      search: cannotGenerate,
      generate: cannotGenerate,
    },
    start: () => false,
    apply: () => true,
    moveSchema: z.object({ isSolved: z.literal(true) }),
    solutionSchema: z.json(),
    cellsChanged: () => [],
    faultsOf: () => [],
    isSolved: (_level, state) => state === true,
    outlookOf: () => 'open',
    hint: () => null,
    checkSolution: check,
  };
}
