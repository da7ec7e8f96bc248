/** The kinds as the package exports them. Whatever is here must be supported for ever. */
import { kinds as registered } from '../kinds/index.ts';
import type * as own from '../kinds/published.ts';
import type { Analysis } from '../kit/analysis.ts';
import type { Control } from '../kit/control.ts';
import type * as internal from '../kit/kind.ts';
import type { GenerateRequest, Hint } from '../kit/kind.ts';
import { parseWith, type Level } from '../kit/level.ts';

export type AnalyseOptions = Pick<internal.AnalyseOptions, 'budget' | 'count' | 'control'>;

/**
 * A kind of puzzle. Levels, states and moves are plain JSON, and no method changes its arguments.
 * A malformed level or move throws an `InputError` that names the field at fault.
 */
export interface Kind<
  L extends Level = Level,
  State = unknown,
  Move = unknown,
  A extends Analysis<unknown, Move> = Analysis<unknown, Move>,
> {
  /** The value of a level's `kind`. */
  readonly name: L['kind'];
  readonly label: string;
  analyse(level: L, options?: AnalyseOptions): A;
  start(level: L): State;
  /** The next move, or `null` once the level is solved or when no way on is found. */
  hint(level: L, state: State, control?: Control): Hint<Move> | null;
  /** Gives back the same state for a move that is not allowed. */
  apply(level: L, state: State, move: Move): State;
  isSolved(level: L, state: State): boolean;
  /** A level with no error. Throws an `InputError` for a request that it cannot meet. */
  generate(request: GenerateRequest, control?: Control): L;
}

function published<L extends Level, State, Move, A extends Analysis<unknown, Move>>(
  kind: internal.PuzzleKind<L, State, Move, A>,
): Kind<L, State, Move, A> {
  const { name, label } = kind;
  const valid = (level: L): L => parseWith(kind.schema, level, `Not a valid ${label} level`);
  const validMove = (move: Move): Move =>
    parseWith(kind.moveSchema, move, `Not a valid ${label} move`);
  return {
    name,
    label,
    analyse: (level, { budget, count, control } = {}) =>
      kind.analyse(level, { budget, count, control }),
    start: (level) => kind.start(valid(level)),
    hint: (level, state, control) => kind.hint(valid(level), state, control),
    apply: (level, state, move) => kind.apply(valid(level), state, validMove(move)),
    isSolved: (level, state) => kind.isSolved(valid(level), state),
    generate: (request, control) => kind.generate(request, control),
  };
}

export const kinds = {
  tents: published<own.TentsLevel, own.TentsState, own.TentsMove, own.TentsAnalysis>(
    registered.tents,
  ),
  fit: published<own.FitLevel, own.FitState, own.FitMove, own.FitAnalysis>(registered.fit),
  stack: published<own.StackLevel, own.StackState, own.StackMove, own.StackAnalysis>(
    registered.stack,
  ),
} as const satisfies Record<keyof typeof registered, unknown>;
