/** A kind with a solver of its own. It gets ordering, QA, export and `check`, and with moves and a drawing, a game. */
import { z } from 'zod';
import type { Analysis, Finding } from './analysis.ts';
import { Budget } from './budget.ts';
import { clamped, sortedJsonOf } from './collections.ts';
import { unattended } from './control.ts';
import { InputError, messageOf } from './errors.ts';
import { finding } from './findings.ts';
import type { PuzzleKind } from './kind.ts';
import { levelFields, type Level } from './level.ts';
import { analysisInPhases, outcomeOf, walked } from './phases.ts';
import { label as text, pictureIn, type Picture } from './picture/svg.ts';
import { rate, toTenths } from './rating.ts';
import type { Solved, SolverDefinition } from './solver-definition.ts';
import { isPlayed, playedByMoves, playedElsewhere } from './solver-play.ts';
import { beat } from './watchdog.ts';
import { counted } from './words.ts';
import { scenePictureOf } from './picture/scene.ts';

const defaultBudget = 10_000_000;

export interface SolverKind extends PuzzleKind {
  /** From this come its editor and its play board. */
  solver: SolverDefinition;
}

export const isSolverKind = (kind: object): kind is SolverKind => 'solver' in kind;

export function solverKind(definition: SolverDefinition): SolverKind {
  const { name, label, goal, example, validate, solve, check, draw, version = 1 } = definition;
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

  /** Each checkpoint is a step. */
  function solved(level: Level, control = unattended, steps = defaultBudget): Solved {
    const budget = new Budget(steps, control, 1);
    const work = { checkpoint: () => budget.step() };
    const [answer] = budget.within(steps, () => [solve(structuredClone(level), work)]) ?? [
      { solutions: [], isAll: false },
    ];
    if (!Array.isArray(answer?.solutions))
      throw new Error('`solve` must give a list of `solutions`.');
    return answer;
  }

  const { replay, walkOf, ...play } = isPlayed(definition)
    ? playedByMoves(definition, puzzleOf, solved)
    : playedElsewhere();

  function checkSolution(level: Level, solution: unknown): string[] {
    const faults = replay(level, solution);
    return faults.length > 0 ? faults : (check?.(level, solution) ?? []);
  }

  function findingsOf(level: Level, { solutions, isAll = true, difficulty }: Solved): Finding[] {
    const unproven = (message: string): Finding[] => [finding('undecided', 'Not proven', message)];
    if (solutions.length === 0)
      return isAll
        ? [finding('no-solution', 'Cannot be solved', 'It has no solution.')]
        : unproven('The search ended before it found a solution.');
    if (play.isSolved(level, play.start(level)))
      return [finding('already-solved', 'Won as it opens', 'The player has nothing to do.')];
    if (!definition.allowsSeveral && solutions.length > 1)
      return [finding('several-solutions', 'Several solutions', 'It has several solutions.')];
    if (!definition.allowsSeveral && !isAll)
      return unproven('A second solution was not ruled out.');
    const faults = checkSolution(level, solutions[0]);
    if (!Number.isFinite(difficulty)) faults.push('The solver gave no difficulty.');
    return faults.map((fault) => finding('unsound', 'The solver is at fault', fault));
  }

  const analyse = analysisInPhases<Level, Analysis & { techniques: string[] }>(
    { label, schema, defaultBudget, lockedValuesOf: () => [] },
    (level, { control, budget, count: isCounting }) => {
      const answer = solved(level, control, isCounting ? Infinity : budget);
      const { solutions, difficulty = 0, techniques = [] } = answer;
      const [count, findings] = [solutions.length, findingsOf(level, answer)];
      const walk = findings.length === 0 ? walkOf(level, solutions[0]) : [];
      const overall = toTenths(clamped(difficulty, 0, 10));
      const rating = {
        ...rate(ratingModel, { solver: overall }, answer.length ?? walk.length),
        overall,
        dimensions: { solver: overall },
      };
      const hardness = { reason: "The kind's own solver rates it.", pitfalls: [] };
      return {
        ...outcomeOf(
          { count, exact: answer.isAll ?? count < 2 },
          `The solver found ${counted(count, 'solution')}.`,
        ),
        ...(findings.length === 0 ? walked(walk, { rating, hardness }) : walked()),
        solution: solutions.at(0) ?? null,
        techniques,
        findings,
      };
    },
  );

  function pictureOf(level: Level, solution?: unknown): Picture {
    if (!draw)
      return pictureIn(
        { width: 6, height: 6 },
        text(label, 3, 3, Math.min(1.2, 10 / label.length)),
      );
    const walk = solution && isPlayed(definition) ? walkOf(level, solution) : [];
    return scenePictureOf(draw(puzzleOf(level)), walk);
  }

  const cannotGenerate = (): never => {
    throw new InputError(`${label} has no generator.`);
  };
  return {
    solver: definition,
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
    sizeOf(level) {
      const scene = draw?.(puzzleOf(level));
      return definition.sizeOf?.(level) ?? (scene ? `${scene.width}×${scene.height}` : 'level');
    },
    howToPlay: goal,
    pictureOf: definition.pictureOf ?? pictureOf,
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
    ...play,
    solutionSchema: z.json(),
    faultsOf: () => [],
    checkSolution,
  };
}
