import type { z } from 'zod';
import type { Analysis, Contradiction, Finding, Metrics } from './analysis.ts';
import type { Cell } from './cell.ts';
import type { Control } from './control.ts';
import type { Design } from './design/search.ts';
import type { LevelFormat } from './formats/format.ts';
import type { GenerateRequest, GeneratorOption } from './generator.ts';
import type { Level } from './level.ts';
import type { Picture } from './picture/svg.ts';
import type { Demands, RatingModel } from './rating.ts';

export const kindNamePattern = /^[a-z][a-z0-9]{0,39}$/;

export interface AnalyseOptions<A extends Analysis = Analysis> {
  /** Search steps to spend. It counts steps, never time, so every machine gets the same answer. */
  budget?: number;
  /** Count every solution, with no budget. */
  count?: boolean;
  /** Leave out a count on which no error, walk or rating depends; `solutions` is then a lower bound. */
  skipCount?: boolean;
  /** Only the first verdict will be heard, so a count that takes few steps should come before it. */
  verdictOnly?: boolean;
  /** A solution from elsewhere, such as a pack. It is checked, and used if the search finds none. */
  known?: unknown;
  control?: Control;
  /** Hears each part of the answer as it becomes known: findings, then verdict, walk and count. */
  onPhase?(known: Partial<A>): void;
}

export interface Hint<Move = unknown> {
  move: Move;
  /** The move as a sentence. */
  text: string;
  cells: Cell[];
  /** Where to look, without giving the move away. */
  look: { text: string; cells: Cell[] };
  /** Which rule, and why. */
  reason: { name: string; text: string };
}

/** Whether a position can still be solved; `unknown` when the budget ended first. */
export type Outlook = 'open' | 'lost' | 'unknown';

export interface Mistakes<Move = unknown> {
  /** Such as "2 marks". */
  things: string;
  cells: Cell[];
  moves: Move[];
}

/** Slow work that only one kind has, such as a repair. Shared code runs it on a worker, by name. */
export interface Task<L extends Level = Level, Input = unknown, Output = unknown> {
  input: z.ZodType<Input>;
  run(level: L, input: Input, control: Control): Output;
}

/** Everything that shared code knows about a kind of puzzle. No method changes its arguments. */
export interface PuzzleKind<
  L extends Level = Level,
  State = unknown,
  Move = unknown,
  A extends Analysis<unknown, Move> = Analysis<unknown, Move>,
> {
  /** The value of a level's `kind`. */
  name: string;
  label: string;
  schema: z.ZodType<L>;
  /** The paths of the fields that a game needs. Any other stays in the workshop unless declared. */
  gameFields: readonly string[];
  /** It stands in for a studio's kind that is not loaded. */
  isAbsent?: boolean;
  /** The formats of this kind alone; JSON serves every kind. */
  formats: readonly LevelFormat<L>[];
  tasks: Readonly<Record<string, Task<L>>>;

  /** Reads another tool's JSON object, which has no `kind`, as this kind's fields, if it is one. */
  fromForeignJson?(raw: Record<string, unknown>): Record<string, unknown> | undefined;
  /** What a designer starts from. */
  blank(): L;
  /** Fills in what an imported level may lack, such as its opening. The same level gives the same. */
  complete?(level: L, control?: Control): L;
  /** Makes the editor's own fields fit a puzzle that was changed without them. */
  refitWorkshop?(level: L): L;
  /** Such as "9×9". */
  sizeOf(level: L): string;
  /** The rules, for a printed book. */
  howToPlay: string;
  /** What a player may see, or else a valid solution. It is legible in black and white. */
  pictureOf(level: L, solution?: A['solution']): Picture;
  /** For a kind whose levels a designer knows by their solution, such as a picture: that, if the level holds it. */
  drawingOf?(level: L): A['solution'] | undefined;
  /**
   * What a player meets, in one normal form, with nothing of how it is named, laid out or solved.
   * Approvals, runs, saved boards, duplicates and ids depend on this alone.
   */
  puzzleOf(level: L): L;
  /** The same text for levels that are one puzzle to a player, also when turned or mirrored. */
  canonicalOf(level: L): string;
  /** Throws an `InputError` for a level that breaks the schema. */
  analyse(level: L, options?: AnalyseOptions<A>): A;
  /** Up to `most` different solutions, in the form of an analysis's. */
  listSolutions(
    level: L,
    most: number,
    options: Pick<AnalyseOptions, 'budget' | 'control'>,
  ): NonNullable<A['solution']>[];
  /** The names of what a player must know to follow the level's walk, easiest first. */
  techniquesOf(analysis: A, level: L): string[];
  ratingModel: RatingModel;
  /** The demands of the seeded levels that ratings are relative to. No rating may choose them. */
  referenceLibrary?(): Demands[];
  /** A level with no error. Throws an `InputError` for a request that it cannot meet. */
  generate(request: GenerateRequest, control?: Control): L;
  /** What a request may hold besides a seed and a tier. The command and the dialog offer these. */
  generatorOptions: readonly GeneratorOption[];
  /** Locks, and the search towards a brief. */
  design: Design<L>;

  start(level: L): State;
  /** Gives back the same state for a move that is not allowed. */
  apply(level: L, state: State, move: Move): State;
  /** The shape of a move, for moves that come from a file. */
  moveSchema: z.ZodType<Move>;
  /** The shape of a solution, for the published schemas. `checkSolution` says whether it holds. */
  solutionSchema: z.ZodType;
  /** Restates moves for another level with the same puzzle, if they depend on more than that. */
  carryMoves?(from: L, to: L, moves: Move[]): Move[];
  /** The cells that a move changes. */
  cellsChanged(level: L, state: State, move: Move): Cell[];
  /** The rules that a position breaks for all to see. It never searches. */
  faultsOf(level: L, state: State): Contradiction[];
  isSolved(level: L, state: State): boolean;
  /** For a kind with a proof mode: whether a run's `proof` solves the level. It trusts no input. */
  isProved?(level: L, proof: unknown): boolean;
  outlookOf(level: L, state: State, control?: Control): Outlook;
  /** For a lost position: the moves that take back only what is wrong, and where that is. */
  mistakesOf?(level: L, state: State, control?: Control): Mistakes<Move> | undefined;
  /** Whether no move can take back an earlier one, so that a lost position stays lost. */
  isLossFinal?: boolean;
  /** The next move from any position; `null` once it is solved, or when no solution is found from there. */
  hint(level: L, state: State, control?: Control): Hint<Move> | null;

  /** Why a claimed solution is none; empty when it holds. It trusts no solver and no input. */
  checkSolution(level: L, solution: unknown): string[];
  /** The metrics of a level with no error, by code that shares nothing with its walk. */
  metricsByDefinition?(level: L): Metrics;
  /** Why a walk is no proof; empty when every step follows. It trusts no solver. */
  checkWalk?(level: L, walk: A['walk']): string[];
  /** For a kind that lays out its opening: why a game could not open the level as it is. */
  checkShippedOpening?(level: L): Finding[];
}
